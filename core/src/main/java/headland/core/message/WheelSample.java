package headland.core.message;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;

/**
 * One reading of the wheel odometry.
 *
 * @param odometryFromBase the pose that the wheels have integrated
 * @param velocity in the base's frame, in metres per second
 * @param angularVelocity in the base's frame, in radians per second
 */
public record WheelSample(long time, Pose odometryFromBase, Vec3 velocity, Vec3 angularVelocity)
    implements Message {
  @Override
  public WheelSample at(long time) {
    return new WheelSample(time, odometryFromBase, velocity, angularVelocity);
  }
}
