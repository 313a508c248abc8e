package headland.core.message;

import headland.core.geometry.Vec3;

/**
 * A velocity without a pose: most often the one that the robot was told to drive at.
 *
 * @param velocity in metres per second
 * @param angularVelocity in radians per second
 */
public record Twist(long time, Vec3 velocity, Vec3 angularVelocity) implements Message {
  @Override
  public Twist at(long time) {
    return new Twist(time, velocity, angularVelocity);
  }
}
