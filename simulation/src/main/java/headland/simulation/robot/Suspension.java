package headland.simulation.robot;

import headland.core.geometry.Vec3;
import headland.simulation.scene.Ground;

/**
 * The base on four springy tyres. Its stance is a vector of roll, pitch and height, which follows
 * the ground under the wheels as a damped oscillator.
 */
final class Suspension {
  private static final double WHEELBASE = 0.7;
  private static final double TRACK = 0.57;
  private static final double AXLE_HEIGHT = 0.17;
  private static final double RADIANS_PER_SECOND = Math.TAU * 3;
  private static final double DAMPING_RATIO = 0.35;

  /** Keeps each step of the integration far shorter than the oscillator's period. */
  private static final int SUBSTEPS = 8;

  private final Ground ground;
  private Vec3 stance;
  private Vec3 rate = Vec3.ZERO;

  Suspension(Ground ground, Vec3 position, double yaw) {
    this.ground = ground;
    stance = atRest(position, yaw);
  }

  /** The stance after rolling to a new place in the given time. */
  Vec3 roll(Vec3 position, double yaw, double seconds) {
    Vec3 target = atRest(position, yaw);
    double step = seconds / SUBSTEPS;
    for (int i = 0; i < SUBSTEPS; i++) {
      Vec3 pull =
          target.minus(stance).times(RADIANS_PER_SECOND).minus(rate.times(2 * DAMPING_RATIO));
      rate = rate.plus(pull.times(RADIANS_PER_SECOND * step));
      stance = stance.plus(rate.times(step));
    }
    return stance;
  }

  private Vec3 atRest(Vec3 position, double yaw) {
    Vec3 forward = new Vec3(Math.cos(yaw), Math.sin(yaw), 0);
    Vec3 left = Vec3.Z.cross(forward);
    Vec3 sum = Vec3.ZERO;
    for (int front = -1; front <= 1; front += 2) {
      for (int side = -1; side <= 1; side += 2) {
        Vec3 wheel =
            position.plus(forward.times(front * WHEELBASE / 2)).plus(left.times(side * TRACK / 2));
        double height = ground.height((float) wheel.x(), (float) wheel.y());
        sum = sum.plus(new Vec3(side / (2 * TRACK), -front / (2 * WHEELBASE), 0.25).times(height));
      }
    }
    return sum.plus(Vec3.Z.times(AXLE_HEIGHT));
  }
}
