package headland.simulation.robot;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import java.util.List;

/**
 * The true motion of the robot's base: a cubic B-spline in position, roll, pitch and yaw. Its
 * acceleration is continuous, and every sensor is derived from it.
 */
public final class Motion {
  static final double KNOT_SECONDS = 0.04;

  /** Rates are central differences over this time: short beside a knot, long beside rounding. */
  private static final double DIFFERENCE_SECONDS = 2e-4;

  private static final int CHANNELS = 6;

  private final double[] knots;

  /** Each knot is x, y, z, roll, pitch and yaw; the yaw is not wrapped. */
  Motion(List<double[]> knots) {
    this.knots = new double[CHANNELS * knots.size()];
    for (int i = 0; i < knots.size(); i++) {
      System.arraycopy(knots.get(i), 0, this.knots, CHANNELS * i, CHANNELS);
    }
  }

  public double seconds() {
    return (lastSegment() + 1) * KNOT_SECONDS;
  }

  public Pose siteFromBase(double seconds) {
    double position = seconds / KNOT_SECONDS;
    int segment = Math.clamp((long) position, 0, lastSegment());
    double t = position - segment;
    double s = 1 - t;
    double[] weights = {
      s * s * s, 4 + t * t * (3 * t - 6), 4 + s * s * (3 * s - 6), t * t * t,
    };
    double[] value = new double[CHANNELS];
    for (int knot = 0; knot < weights.length; knot++) {
      for (int channel = 0; channel < CHANNELS; channel++) {
        value[channel] += weights[knot] / 6 * knots[CHANNELS * (segment + knot) + channel];
      }
    }
    return new Pose(Rotation.fromRollPitchYaw(value[3], value[4], value[5]), Vec3.of(value, 0));
  }

  /** How a frame that is fixed to the base moves. */
  Rates rates(Pose baseFromSensor, double seconds) {
    double h = DIFFERENCE_SECONDS;
    Pose now = siteFromBase(seconds).times(baseFromSensor);
    Pose sensorFromSite = now.inverse();
    Pose before = sensorFromSite.times(siteFromBase(seconds - h).times(baseFromSensor));
    Pose after = sensorFromSite.times(siteFromBase(seconds + h).times(baseFromSensor));
    return new Rates(
        now,
        after.translation().minus(before.translation()).times(1 / (2 * h)),
        after.rotation().log().minus(before.rotation().log()).times(1 / (2 * h)),
        after.translation().plus(before.translation()).times(1 / (h * h)));
  }

  /** A frame's pose, and its motion over the site expressed in its own axes. */
  record Rates(Pose siteFromSensor, Vec3 velocity, Vec3 angularVelocity, Vec3 acceleration) {}

  private int lastSegment() {
    return knots.length / CHANNELS - 4;
  }
}
