package headland.mapping.rigcheck;

import headland.core.geometry.Pose;
import java.util.Optional;

/**
 * What must be done to an IMU's readings and mounting for them to agree with the LiDAR.
 *
 * @param lidarFromImu empty if the rig's own is right
 * @param offsetNanos what to add to a LiDAR time to get the same moment on the IMU's clock
 * @param gyroscopeUnit the radians per second that a reading of one stands for
 */
public record ImuRepair(Optional<Pose> lidarFromImu, long offsetNanos, double gyroscopeUnit) {
  public static final ImuRepair NONE = new ImuRepair(Optional.empty(), 0, 1);
}
