package headland.formats.ros;

import headland.core.geometry.Vec3;
import headland.core.message.ImuSample;
import headland.core.recording.Topic.Sensor;
import java.util.List;
import java.util.Optional;

/** Reads sensor_msgs/Imu, and finds out in which unit its driver gives acceleration. */
final class ImuFormat implements TopicFormat {
  private static final double STANDARD_GRAVITY = 9.80665;

  /** About half a second of readings: vibration averages out, and gravity is left. */
  private static final int GRAVITY_SAMPLES = 100;

  /** How far a ground robot's own acceleration can move that mean from gravity, as a share. */
  private static final double GRAVITY_TOLERANCE = 0.3;

  @Override
  public Sensor sensor() {
    return Sensor.IMU;
  }

  @Override
  public MessageDecoder decoder(TopicSource source) {
    double unit = accelerationUnit(source);
    return (message, out) -> {
      ImuSample sample = SensorMessages.readImu(message.input(), unit);
      if (source.isFinite(sample.angularVelocity().plus(sample.acceleration()))) {
        out.accept(sample);
      }
    };
  }

  @Override
  public String layout(TopicSource source) {
    List<ImuSample> opening = opening(source);
    double gravity = gravity(opening);
    String unit = isNear(gravity, STANDARD_GRAVITY) ? "m/s^2" : "an unknown unit";
    boolean oriented = opening.stream().anyMatch(sample -> sample.orientation() != null);
    return "acceleration in %s (mean %s), %s orientation"
        .formatted(
            isNear(gravity, 1) ? "g" : unit, rounded(gravity), oriented ? "with" : "without");
  }

  private static double accelerationUnit(TopicSource source) {
    double gravity = gravity(opening(source));
    if (isNear(gravity, 1)) {
      source
          .warnings()
          .add(source.name() + " gives acceleration in g, which was converted to m/s^2");
      return STANDARD_GRAVITY;
    }
    if (!isNear(gravity, STANDARD_GRAVITY)) {
      source
          .warnings()
          .add(
              "%s starts with a mean acceleration of %s, which is gravity neither in m/s^2 nor in g: check its driver"
                  .formatted(source.name(), rounded(gravity)));
    }
    return 1;
  }

  /** The unit is judged at the start of the log, so that every window of it is read alike. */
  private static List<ImuSample> opening(TopicSource source) {
    return source.first(
        GRAVITY_SAMPLES,
        in -> Optional.of(SensorMessages.readImu(in, 1)).filter(ImuFormat::hasStarted));
  }

  /** Some drivers send zeros until the sensor has started. */
  private static boolean hasStarted(ImuSample sample) {
    return sample.acceleration().isFinite() && sample.acceleration().norm() > 0;
  }

  private static double gravity(List<ImuSample> samples) {
    Vec3 sum = Vec3.ZERO;
    for (ImuSample sample : samples) {
      sum = sum.plus(sample.acceleration());
    }
    return sum.norm() / Math.max(samples.size(), 1);
  }

  private static boolean isNear(double gravity, double expected) {
    return Math.abs(gravity / expected - 1) < GRAVITY_TOLERANCE;
  }

  private static double rounded(double gravity) {
    return Math.round(gravity * 100) / 100.0;
  }
}
