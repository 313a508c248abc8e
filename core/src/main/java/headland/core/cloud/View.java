package headland.core.cloud;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;

/**
 * One deskewed scan, and where it was taken.
 *
 * @param worldFromLidar the world's z axis is roughly up
 * @param points in the LiDAR's frame
 */
public record View(long time, Pose worldFromLidar, Cloud points) {
  /** The points about the LiDAR, with z up and x along the LiDAR's heading. */
  public Cloud levelled() {
    Rotation attitude = worldFromLidar.rotation();
    Rotation back = Rotation.exp(Vec3.Z.times(-attitude.yaw()));
    return points.transformed(new Pose(back.times(attitude), Vec3.ZERO));
  }
}
