package headland.mapping.odometry;

import headland.core.geometry.Pose;
import java.util.Optional;

/**
 * Which sensors the odometry uses, and where they sit on the body whose poses it reports.
 *
 * @param bodyFromImu empty to run without an IMU
 * @param bodyFromWheels the frame of the wheels' velocities; empty to run without them
 */
public record Mounting(
    Pose bodyFromLidar, Optional<Pose> bodyFromImu, Optional<Pose> bodyFromWheels) {
  /** A LiDAR alone, reporting its own poses. */
  public static final Mounting LIDAR_ONLY =
      new Mounting(Pose.IDENTITY, Optional.empty(), Optional.empty());
}
