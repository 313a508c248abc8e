package headland.mapping.odometry;

import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;

/**
 * How well one scan pinned the pose down.
 *
 * @param fit the share of its points that lay on the map, from 0 to 1
 * @param weakestDirection the unit direction in the world that stable structure held least
 * @param weakestSigmaMetres the standard deviation along it, from this scan alone
 * @param attitudeSigmaRadians the standard deviation about each axis, from this scan alone
 * @param inertial whether the IMU predicted the motion
 */
public record ScanQuality(
    Status status,
    double fit,
    Vec3 weakestDirection,
    double weakestSigmaMetres,
    double attitudeSigmaRadians,
    boolean inertial) {
  /** The same in a world that has been turned. */
  public ScanQuality turned(Rotation rotation) {
    return new ScanQuality(
        status,
        fit,
        rotation.apply(weakestDirection),
        weakestSigmaMetres,
        attitudeSigmaRadians,
        inertial);
  }

  /** From best to worst. */
  public enum Status {
    /** The LiDAR held every direction. */
    GOOD,
    /** The LiDAR left a direction, or a gap before this scan, to the other sensors or the model. */
    WEAK,
    /** The scan fitted poorly, was empty or followed a gap: the pose may be wrong. */
    DOUBTFUL
  }
}
