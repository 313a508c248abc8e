package headland.mapping.rigcheck;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import java.util.Optional;

/**
 * Without wheels, all that the motion shows of the base is its x axis: the way the robot drives.
 */
final class TravelMount {
  private static final int STEPS = 4;
  private static final double LEAST_METRES = 5;

  /** What moves less steadily one way than this is carried, flies, reverses or drives sideways. */
  private static final double LEAST_STRAIGHTNESS = 0.9;

  /** A robot crabs on a slope, and its LiDAR swings out in turns. */
  private static final double RADIANS = 0.06;

  private static final double UNKNOWN_METRES = 100;

  private TravelMount() {}

  static Optional<MountEstimate> of(MotionLog log, Pose lidarFromBase) {
    Vec3 sum = Vec3.ZERO;
    double metres = 0;
    for (Leg leg : log.legs(STEPS, STEPS)) {
      Vec3 step =
          leg.fromMiddle(leg.end()).translation().minus(leg.fromMiddle(leg.start()).translation());
      sum = sum.plus(step);
      metres += step.norm();
    }
    if (sum.norm() < Math.max(LEAST_METRES, LEAST_STRAIGHTNESS * metres)) {
      return Optional.empty();
    }
    Rotation declared = lidarFromBase.rotation();
    Mat3 across = Mat3.IDENTITY.minus(Mat3.outer(sum.unit(), sum.unit()));
    return Optional.of(
        new MountEstimate(
            new Pose(
                Rotation.between(declared.apply(Vec3.X), sum).times(declared),
                lidarFromBase.translation()),
            DirectionFit.covariance(across.times(1 / (RADIANS * RADIANS))),
            Mat3.IDENTITY.times(UNKNOWN_METRES * UNKNOWN_METRES)));
  }
}
