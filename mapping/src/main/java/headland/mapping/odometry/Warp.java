package headland.mapping.odometry;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;

/**
 * Motion that each sweep seems to have, and the robot has not.
 *
 * <p>Things look a little different from abeam than they did from afar, so the two sides of a row
 * disagree with the map in opposite senses. A LiDAR sweeps one side after the other, and without an
 * IMU that would be taken for a turn and a slide, scan after scan. It is told from real motion
 * because it does not add up to a change of pose.
 *
 * @param rates in the LiDAR's frame: metres per second along x and y, radians per second about z
 */
record Warp(Vec3 rates) {
  static final Warp NONE = new Warp(Vec3.ZERO);

  /** At the start it is as unknown as after this much wandering. */
  static final double FIRST_DOUBT_SECONDS = 4;

  /** How fast each rate changes with the scene, over the root of a second. */
  private static final double WALK = 0.01;

  static void addDoubt(Filter filter, double seconds) {
    filter.addNoise(State.WARP, WALK * Math.sqrt(seconds));
  }

  Warp plus(Vec3 change) {
    return new Warp(rates.plus(change));
  }

  /** What it amounts to in that time. */
  Pose after(double seconds) {
    Vec3 amount = rates.times(seconds);
    return new Pose(Rotation.exp(new Vec3(0, 0, amount.z())), new Vec3(amount.x(), amount.y(), 0));
  }
}
