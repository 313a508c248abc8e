package headland.mapping.gnss;

import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;

/**
 * A point that rode with the LiDAR at one time, and where in the world it is said to have been.
 *
 * @param sigma of that, along the world's axes
 */
public record Anchor(long time, Vec3 inLidar, Vec3 inWorld, Vec3 sigma) {
  /** Where a path puts the point. */
  public Vec3 on(Trajectory worldFromLidar) {
    return worldFromLidar.at(time).apply(inLidar);
  }

  Anchor withSigma(Vec3 other) {
    return new Anchor(time, inLidar, inWorld, other);
  }
}
