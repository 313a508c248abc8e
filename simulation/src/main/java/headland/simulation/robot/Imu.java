package headland.simulation.robot;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.ImuSample;
import headland.core.message.Message;
import headland.simulation.Noise;
import java.util.function.LongFunction;

/** An industrial MEMS inertial unit on a vibrating mast. */
public final class Imu implements Sensor {
  private static final double PERIOD = 0.005;
  private static final double LATENCY = 0.012;
  private static final double STAMP_JITTER = 1e-4;

  /** The noise densities and walks are those that HortiMulti's authors measured on their unit. */
  private static final Errors GYROSCOPE = new Errors(6.0e-4, 2e-3, 3.2e-5, 0.003, 0.015);

  private static final Errors ACCELEROMETER = new Errors(1.1e-3, 0.03, 4.6e-5, 0.003, 0.5);

  /** The standard deviation of the angle between an axis and where it should point. */
  private static final double MISALIGNMENT = 1e-3;

  private static final int VIBRATION_MODES = 4;

  /**
   * Standard deviations for one triad, in its own unit.
   *
   * @param density of white noise, per root hertz
   * @param walk of the bias, per root second
   * @param scale as a share of the reading
   * @param vibration when driving at one metre per second
   */
  private record Errors(double density, double bias, double walk, double scale, double vibration) {}

  private final Motion motion;
  private final Site site;
  private final Pose baseFromImu;
  private final Schedule schedule;
  private final Noise jitter;
  private final Triad gyroscope;
  private final Triad accelerometer;

  public Imu(Motion motion, Site site, Pose baseFromImu, long epoch, Noise noise) {
    this.motion = motion;
    this.site = site;
    this.baseFromImu = baseFromImu;
    double clockOffset = noise.eitherSign(0, 0.003, 0.010);
    schedule = Schedule.over(motion, epoch, 0.0013, PERIOD, clockOffset, LATENCY, noise);
    jitter = noise.fork("stamps");
    gyroscope = new Triad(GYROSCOPE, noise.fork("gyroscope"));
    accelerometer = new Triad(ACCELEROMETER, noise.fork("accelerometer"));
  }

  @Override
  public Schedule schedule() {
    return schedule;
  }

  @Override
  public LongFunction<Message> open() {
    return this::measure;
  }

  /** What a perfect unit would read. */
  ImuSample ideal(long time, Motion.Rates rates) {
    Rotation imuFromSite = rates.siteFromSensor().rotation().inverse();
    return new ImuSample(
        time,
        rates.angularVelocity().plus(imuFromSite.apply(site.spin())),
        rates.acceleration().plus(imuFromSite.apply(site.support())));
  }

  private ImuSample measure(long index) {
    double seconds = schedule.seconds(index);
    Motion.Rates rates = motion.rates(baseFromImu, seconds);
    ImuSample ideal = ideal(schedule.stamp(seconds + STAMP_JITTER * jitter.signed(index)), rates);
    // The motors hum at rest; rolling and, even more, skidding shake the mast.
    double shaking = 0.03 + rates.velocity().norm() + Math.abs(rates.angularVelocity().z());
    return new ImuSample(
        ideal.time(),
        gyroscope.read(ideal.angularVelocity(), index, seconds, shaking),
        accelerometer.read(ideal.acceleration(), index, seconds, shaking));
  }

  /** Three axes and their errors. */
  private static final class Triad {
    private final Errors errors;
    private final Mat3 gain;
    private final Vec3 bias;
    private final Noise white;
    private final Noise drift;
    private final Noise modes;

    Triad(Errors errors, Noise noise) {
      this.errors = errors;
      Mat3 skew =
          new Mat3(noise.gaussianVector(0), noise.gaussianVector(1), noise.gaussianVector(2));
      gain =
          Mat3.IDENTITY
              .plus(Mat3.diagonal(noise.gaussianVector(3).times(errors.scale)))
              .plus(skew.times(MISALIGNMENT));
      bias = noise.gaussianVector(4).times(errors.bias);
      white = noise.fork("white");
      drift = noise.fork("drift");
      modes = noise.fork("modes");
    }

    Vec3 read(Vec3 truth, long index, double seconds, double shaking) {
      double[] added = new double[3];
      for (int axis = 0; axis < added.length; axis++) {
        added[axis] =
            errors.walk * drift.fork(axis).walk(seconds)
                + errors.vibration * shaking * vibration(axis, seconds);
      }
      Vec3 hiss = white.gaussianVector(index).times(errors.density / Math.sqrt(PERIOD));
      return gain.times(truth).plus(bias).plus(hiss).plus(Vec3.of(added, 0));
    }

    /** Resonances from 15 to 80 Hz that swell and fade, with a standard deviation near one. */
    private double vibration(int axis, double seconds) {
      double sum = 0;
      for (int i = 0; i < VIBRATION_MODES; i++) {
        Noise mode = modes.fork((long) axis * VIBRATION_MODES + i);
        double cycles = mode.between(-1, 15, 80) * seconds + mode.uniform(-2);
        sum += (1 + mode.smooth(3 * seconds)) * Math.sin(Math.TAU * (cycles - Math.rint(cycles)));
      }
      return sum / Math.sqrt(0.625 * VIBRATION_MODES);
    }
  }
}
