package headland.mapping.odometry;

import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;

/**
 * What the filter has learned about the sensors. Those not in use keep their neutral values.
 *
 * @param levelFromWorld turns the odometry's world so that z points straight up
 * @param imuClockOffsetSeconds what to add to a LiDAR time to get the same moment on the IMU's
 *     clock
 * @param imuMountError how the IMU is turned from its declared mounting, in its own frame
 * @param gyroscopeBias in radians per second, in the IMU's frame
 * @param accelerometerBias in metres per second squared, in the IMU's frame
 * @param wheelScale true speed over the speed that the wheels report
 */
public record Calibration(
    Rotation levelFromWorld,
    double imuClockOffsetSeconds,
    Rotation imuMountError,
    Vec3 gyroscopeBias,
    Vec3 accelerometerBias,
    double wheelScale) {}
