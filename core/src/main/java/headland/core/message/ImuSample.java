package headland.core.message;

import headland.core.geometry.Vec3;

/**
 * One reading of an inertial unit, in its own frame.
 *
 * @param angularVelocity in radians per second
 * @param acceleration specific force in metres per second squared: at rest it points up
 */
public record ImuSample(long time, Vec3 angularVelocity, Vec3 acceleration) implements Message {}
