package headland.core.registration;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/** Registers a thinned scan from many starts, and keeps the pose that fits best. */
public final class PoseSearch {
  private static final int POINTS = 600;
  private static final Slack BASIN = new Slack(0.4f, 0.03f);
  private static final Slack FREEDOM = new Slack(1, 0.2);

  private final Registration registration;

  public PoseSearch(Registration registration) {
    this.registration = registration;
  }

  public record Found(Pose worldFromSensor, double fit) {}

  public Found refine(SurfelMap map, ScanSample sample, Pose start) {
    Alignment alignment =
        registration.align(
            map,
            sample,
            PosePrior.rigid(start, FREEDOM, sample.parts()),
            new DMatrixRMaj(6, 1),
            BASIN,
            Math.max(1, sample.size() / POINTS));
    return new Found(PosePrior.moved(start, alignment.unknowns().data), alignment.fit());
  }

  public Found best(SurfelMap map, ScanSample sample, List<Pose> starts) {
    Found best = new Found(starts.getFirst(), -1);
    for (Pose start : starts) {
      Found found = refine(map, sample, start);
      best = found.fit > best.fit ? found : best;
    }
    return best;
  }

  public static List<Pose> around(Pose centre, double metres, double radians) {
    List<Pose> starts = new ArrayList<>();
    for (double yaw : new double[] {-2, -1, 1, 2}) {
      starts.add(centre.times(new Pose(Rotation.exp(Vec3.Z.times(yaw * radians / 2)), Vec3.ZERO)));
    }
    for (Vec3 axis : List.of(Vec3.X, Vec3.Y)) {
      for (double step : new double[] {-1, 1}) {
        starts.add(centre.times(new Pose(Rotation.IDENTITY, axis.times(step * metres))));
        starts.add(centre.times(new Pose(Rotation.exp(axis.times(step * radians / 2)), Vec3.ZERO)));
      }
    }
    return starts;
  }
}
