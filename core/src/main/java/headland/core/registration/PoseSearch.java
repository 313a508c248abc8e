package headland.core.registration;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/** Finds a scan's pose where there is no good prediction, by registering it from many starts. */
public final class PoseSearch {
  /** How far from the truth a start may be. */
  private static final Slack REACH = new Slack(0.4f, 0.03f);

  /** A loose prior, which only holds the directions that the scan does not. */
  private static final Slack FREEDOM = new Slack(1, 0.2);

  /** Every start is tried on few points, and only the most promising on many. */
  private static final int TRIAL_POINTS = 400;

  private static final int FINAL_POINTS = 3000;
  private static final int FINALISTS = 3;
  private static final Slack FINAL_SLACK = new Slack(0.15f, 0.01);

  private final Registration registration;

  /** A pose, with its fit and information as in {@link Alignment}. */
  public record Found(Pose worldFromSensor, double fit, Mat3 stableInformation) {}

  public PoseSearch(Registration registration) {
    this.registration = registration;
  }

  /** The best fit reached from any of the starts, of which there is at least one. */
  public Found best(SurfelMap map, ScanSample sample, List<Pose> starts) {
    Comparator<Found> bestFirst = Comparator.comparingDouble(found -> -found.fit);
    List<Found> trials = new ArrayList<>();
    for (Pose start : starts) {
      trials.add(refine(map, sample, start, REACH, TRIAL_POINTS));
    }
    trials.sort(bestFirst);
    List<Found> finals = new ArrayList<>();
    for (Found trial : trials.subList(0, Math.min(FINALISTS, trials.size()))) {
      finals.add(refine(map, sample, trial.worldFromSensor, FINAL_SLACK, FINAL_POINTS));
    }
    finals.sort(bestFirst);
    return finals.getFirst();
  }

  /** Starts a step either way along the sensor's x and y axes. */
  public static List<Pose> shifts(Pose centre, double metres) {
    List<Pose> starts = new ArrayList<>();
    for (Vec3 axis : List.of(Vec3.X, Vec3.Y)) {
      starts.add(centre.times(new Pose(Rotation.IDENTITY, axis.times(metres))));
      starts.add(centre.times(new Pose(Rotation.IDENTITY, axis.times(-metres))));
    }
    return starts;
  }

  /** Starts turned either way about one of the sensor's axes. */
  public static List<Pose> turns(Pose centre, Vec3 axis, double radians) {
    return List.of(
        centre.times(new Pose(Rotation.exp(axis.times(radians)), Vec3.ZERO)),
        centre.times(new Pose(Rotation.exp(axis.times(-radians)), Vec3.ZERO)));
  }

  private Found refine(SurfelMap map, ScanSample sample, Pose start, Slack slack, int points) {
    PosePrior prior = PosePrior.rigid(start, FREEDOM, sample.parts());
    Alignment alignment =
        registration.align(map, sample, prior, new DMatrixRMaj(6, 1), slack, points);
    return new Found(
        PosePrior.moved(start, alignment.unknowns().data),
        alignment.fit(),
        alignment.stableInformation());
  }
}
