package headland.core.message;

import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * One reading of an inertial unit, in its own frame.
 *
 * @param angularVelocity in radians per second
 * @param acceleration specific force in metres per second squared: at rest it points up
 * @param orientation the unit's own estimate, if it makes one. It is exported, and never relied on.
 */
public record ImuSample(
    long time, Vec3 angularVelocity, Vec3 acceleration, @Nullable Rotation orientation)
    implements Message {

  /** A reading without an orientation. */
  public ImuSample(long time, Vec3 angularVelocity, Vec3 acceleration) {
    this(time, angularVelocity, acceleration, null);
  }

  @Override
  public ImuSample at(long time) {
    return new ImuSample(time, angularVelocity, acceleration, orientation);
  }
}
