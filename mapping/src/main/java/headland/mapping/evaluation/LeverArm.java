package headland.mapping.evaluation;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A constant offset between the points of the robot that two trajectories follow. It shows as an
 * error that turns with the robot, so only its parts across the axes of turning can be found.
 *
 * @param arm from the reference's point to the estimate's, in the reference's body frame
 * @param ateWithout the ATE's RMSE once the arm is taken out
 */
public record LeverArm(Vec3 arm, double ateWithout) {
  /** A shorter arm is within the error of a tape measure, and a longer one is off the vehicle. */
  private static final double MIN_METRES = 0.02;

  private static final double MAX_METRES = 10;

  /** The arm must account for more than half of the squared error. */
  private static final double MAX_ATE_SHARE = 0.7;

  /** With fewer pairs, three more free numbers explain anything. */
  private static final int MIN_PAIRS = 20;

  /**
   * A part of the arm is taken as zero if it swings by less than this share of the whole turning.
   */
  private static final double MIN_SWING = 0.03;

  /** Over a step this short, drift is small beside what turning does to an arm. */
  private static final long STEP = Nanos.PER_SECOND;

  /** How far the arm that the steps show may differ from the one that the whole run shows. */
  private static final double STEP_TOLERANCE = 0.3;

  private static final int MAX_ROUNDS = 30;
  private static final double SETTLED_METRES = 1e-4;

  /** The arm that explains most of an evaluation's error, if there is one. */
  public static Optional<LeverArm> find(Evaluation evaluation) {
    PosePairs pairs = evaluation.pairs();
    if (pairs.size() < MIN_PAIRS) {
      return Optional.empty();
    }
    Alignment alignment = evaluation.settings().alignment();
    Alignment bestFit = alignment == Alignment.SIM3 ? alignment : Alignment.SE3;
    PosePairs steps = thinned(pairs);
    Vec3 arm = fit(steps.size() < MIN_PAIRS ? pairs : steps, bestFit);
    if (!(arm.norm() >= MIN_METRES && arm.norm() <= MAX_METRES)
        || !turnsShow(aligned(steps, bestFit, arm), arm)) {
      return Optional.empty();
    }
    double ateWithout = ate(pairs, alignment, arm);
    return ateWithout < MAX_ATE_SHARE * evaluation.ate().translation().rmse()
        ? Optional.of(new LeverArm(arm, ateWithout))
        : Optional.empty();
  }

  /** Fits the alignment and the arm in turn. */
  private static Vec3 fit(PosePairs pairs, Alignment alignment) {
    Vec3 arm = Vec3.ZERO;
    for (int round = 0; round < MAX_ROUNDS; round++) {
      Vec3 next = wholeRun(aligned(pairs, alignment, arm)).solve();
      if (!next.isFinite() || next.norm() > MAX_METRES || next.distanceTo(arm) < SETTLED_METRES) {
        return next;
      }
      arm = next;
    }
    return arm;
  }

  /** Drift can mimic an arm over a whole run, out and back, but not step by step through a turn. */
  private static boolean turnsShow(PosePairs steps, Vec3 arm) {
    Equations equations = Equations.EMPTY;
    for (int i = 1; i < steps.size(); i++) {
      Mat3 swing = rotation(steps, i).minus(rotation(steps, i - 1));
      equations = equations.plus(swing, error(steps, i).minus(error(steps, i - 1)));
    }
    return Math.abs(equations.gainAlong(arm) - 1) < STEP_TOLERANCE;
  }

  /** The errors about their mean, which an alignment's translation takes up. */
  private static Equations wholeRun(PosePairs pairs) {
    Mat3 meanRotation = Mat3.ZERO;
    for (int i = 0; i < pairs.size(); i++) {
      meanRotation = meanRotation.plus(rotation(pairs, i).times(1.0 / pairs.size()));
    }
    Equations equations = Equations.EMPTY;
    for (int i = 0; i < pairs.size(); i++) {
      equations = equations.plus(rotation(pairs, i).minus(meanRotation), error(pairs, i));
    }
    return equations;
  }

  /** The pairs at intervals of one step. */
  private static PosePairs thinned(PosePairs pairs) {
    List<StampedPose> reference = new ArrayList<>();
    List<StampedPose> estimate = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i++) {
      if (i == 0 || pairs.reference().time(i) - reference.getLast().time() >= STEP) {
        reference.add(pairs.reference().poses().get(i));
        estimate.add(pairs.estimate().poses().get(i));
      }
    }
    return new PosePairs(new Trajectory(reference), new Trajectory(estimate));
  }

  private static double ate(PosePairs pairs, Alignment alignment, Vec3 arm) {
    PosePairs atArm = atArm(pairs, arm);
    return Statistics.of(atArm.withEstimateMovedBy(alignment.fit(atArm)).distances()).rmse();
  }

  /** The pairs aligned as if the reference followed the end of {@code arm}. */
  private static PosePairs aligned(PosePairs pairs, Alignment alignment, Vec3 arm) {
    return pairs.withEstimateMovedBy(alignment.fit(atArm(pairs, arm)));
  }

  private static PosePairs atArm(PosePairs pairs, Vec3 arm) {
    Pose bodyFromArm = new Pose(Rotation.IDENTITY, arm);
    return new PosePairs(pairs.reference().map(pose -> pose.times(bodyFromArm)), pairs.estimate());
  }

  private static Mat3 rotation(PosePairs pairs, int index) {
    return pairs.reference().pose(index).rotation().matrix();
  }

  private static Vec3 error(PosePairs pairs, int index) {
    return pairs
        .estimate()
        .pose(index)
        .translation()
        .minus(pairs.reference().pose(index).translation());
  }

  /** The normal equations of {@code swing * arm = error}. */
  private record Equations(Mat3 information, Vec3 evidence) {
    static final Equations EMPTY = new Equations(Mat3.ZERO, Vec3.ZERO);

    Equations plus(Mat3 swing, Vec3 error) {
      return new Equations(
          information.plus(swing.transpose().times(swing)),
          evidence.plus(swing.transposeTimes(error)));
    }

    /** The arm; not finite if the robot never turns. */
    Vec3 solve() {
      double damping = MIN_SWING * MIN_SWING * information.trace();
      return information.plus(Mat3.IDENTITY.times(damping)).inverse().times(evidence);
    }

    /** The multiple of {@code arm} that fits best. */
    double gainAlong(Vec3 arm) {
      return arm.dot(evidence) / arm.dot(information.times(arm));
    }
  }
}
