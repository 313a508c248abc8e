package headland.simulation.robot;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.Message;
import headland.core.message.WheelSample;
import headland.simulation.Noise;
import java.util.function.LongFunction;

/** Encoder odometry that takes a skid-steered robot on soft ground for an ideal one on a plane. */
public final class Wheels implements Sensor {
  private static final double PERIOD = 0.04;
  private static final double LATENCY = 0.025;

  /** Slip, as a share of the speed: always, varying from place to place, and per rad/s of turn. */
  private static final double STEADY_SLIP = 0.01;

  private static final double VARYING_SLIP = 0.01;
  private static final double TURNING_SLIP = 0.15;

  /** Wet patches of a metre or two cover a few hundredths of the ground. */
  private static final double PATCH_METRES = 2.5;

  private static final double PATCH_THRESHOLD = 0.75;
  private static final double PATCH_SLIP = 0.3;

  /** All slip together along a row. The scale error is drawn around it, so they never cancel. */
  private static final double MEAN_SLIP = 0.025;

  private static final double SPEED_NOISE = 0.012;
  private static final double TURN_NOISE = 0.02;

  /** Encoders are silent, and so free of noise, below this speed. */
  private static final double CREEP = 0.02;

  private final Motion motion;
  private final Schedule schedule;
  private final Noise soil;
  private final Noise wetness;
  private final Noise ticks;
  private final double scale;
  private final double turnScale;
  private final double turnPerMetre;

  public Wheels(Motion motion, long epoch, Noise noise) {
    this.motion = motion;
    double clockOffset = noise.between(0, 0.005, 0.020);
    schedule = Schedule.over(motion, epoch, 0.017, PERIOD, clockOffset, LATENCY, noise);
    soil = noise.fork("soil");
    wetness = noise.fork("wetness");
    ticks = noise.fork("ticks");
    scale = 1 - MEAN_SLIP + noise.eitherSign(1, 0.015, 0.03);
    turnScale = noise.between(2, 1.15, 1.4);
    turnPerMetre = noise.eitherSign(3, 0.002, 0.008);
  }

  @Override
  public Schedule schedule() {
    return schedule;
  }

  @Override
  public LongFunction<Message> open() {
    return new Odometer();
  }

  private WheelSample advance(Pose odometryFromBase, long index) {
    double seconds = schedule.seconds(index);
    Motion.Rates rates = motion.rates(Pose.IDENTITY, seconds);
    Vec3 place = rates.siteFromSensor().translation();
    double speed = rates.velocity().x();
    double turnRate = rates.angularVelocity().z();
    double softness = soil.smooth(place.x() / 8, place.y() / 8);
    double wet = wetness.smooth(place.x() / PATCH_METRES, place.y() / PATCH_METRES);
    double slip =
        STEADY_SLIP
            + VARYING_SLIP * softness
            + TURNING_SLIP * Math.abs(turnRate)
            + PATCH_SLIP * Math.max(0, wet - PATCH_THRESHOLD) / (1 - PATCH_THRESHOLD);
    double turning = Math.min(1, (Math.abs(speed) + Math.abs(turnRate)) / CREEP);
    Vec3 velocity =
        Vec3.X.times(
            scale * (1 + slip) * speed + turning * SPEED_NOISE * ticks.gaussian(2 * index));
    Vec3 angularVelocity =
        Vec3.Z.times(
            turnScale * (1 + 0.1 * softness) * turnRate
                + turnPerMetre * speed
                + turning * TURN_NOISE * ticks.gaussian(2 * index + 1));
    Pose step = new Pose(Rotation.exp(angularVelocity.times(PERIOD)), velocity.times(PERIOD));
    return new WheelSample(
        schedule.stamp(seconds), odometryFromBase.times(step), velocity, angularVelocity);
  }

  /** Integrates from the start of the run, whichever message is asked for first. */
  private final class Odometer implements LongFunction<Message> {
    private WheelSample latest = advance(Pose.IDENTITY, 0);
    private long latestIndex;

    @Override
    public Message apply(long index) {
      while (latestIndex < index) {
        latest = advance(latest.odometryFromBase(), ++latestIndex);
      }
      return latest;
    }
  }
}
