package headland.formats.ros;

import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.ImuSample;
import headland.core.message.Message;
import headland.core.message.WheelSample;
import headland.core.recording.Topic;
import headland.core.time.TimeSpan;
import headland.formats.cloud.ScanDecoder;
import headland.formats.ros.MessageLog.Channel;
import headland.formats.ros.MessageLog.Cursor;
import headland.formats.ros.MessageLog.Serialised;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decodes one topic's messages during one pass, and repairs what its driver got wrong. */
final class TopicDecoder {
  private static final double STANDARD_GRAVITY = 9.80665;

  /** About half a second of readings: vibration averages out, and gravity is left. */
  private static final int GRAVITY_SAMPLES = 100;

  /** How far a ground robot's own acceleration can move that mean from gravity, as a share. */
  private static final double GRAVITY_TOLERANCE = 0.3;

  private final Topic topic;
  private final Warnings warnings;
  private final ScanDecoder scans;
  private final double accelerationUnit;

  TopicDecoder(MessageLog log, Channel channel, Topic topic, Warnings warnings) {
    this.topic = topic;
    this.warnings = warnings;
    this.scans = new ScanDecoder(topic.name(), warnings);
    this.accelerationUnit = topic.sensor() == Topic.Sensor.IMU ? accelerationUnit(log, channel) : 1;
  }

  Topic topic() {
    return topic;
  }

  /** The message, or null if it has to be dropped. */
  @Nullable Message decode(RosInput in) {
    return switch (topic.sensor()) {
      case LIDAR -> {
        long stamp = in.header().stamp();
        yield scans.decode(PointCloud2.table(in), stamp);
      }
      case IMU -> checked(SensorMessages.readImu(in, accelerationUnit));
      case WHEELS -> checked(SensorMessages.readOdometry(in));
      case GNSS -> SensorMessages.readFix(in);
      case OTHER -> null;
    };
  }

  private @Nullable Message checked(ImuSample sample) {
    return isFinite(sample.angularVelocity().plus(sample.acceleration())) ? sample : null;
  }

  private @Nullable Message checked(WheelSample sample) {
    Vec3 position = sample.odometryFromBase().translation();
    if (!isFinite(position.plus(sample.velocity()).plus(sample.angularVelocity()))) {
      return null;
    }
    if (Double.isFinite(sample.odometryFromBase().rotation().w())) {
      return sample;
    }
    warnings.add(
        "A message of " + topic.name() + " has a zero quaternion, which was read as no rotation");
    Pose unturned = new Pose(Rotation.IDENTITY, position);
    return new WheelSample(sample.time(), unturned, sample.velocity(), sample.angularVelocity());
  }

  private boolean isFinite(Vec3 sumOfValues) {
    if (!sumOfValues.isFinite()) {
      warnings.add("A message of " + topic.name() + " is NaN or infinite, and was dropped");
    }
    return sumOfValues.isFinite();
  }

  /** Judged at the start of the log, so that every window of it is read alike. */
  private double accelerationUnit(MessageLog log, Channel channel) {
    Cursor cursor = log.read(Set.of(channel), TimeSpan.ALL);
    Vec3 sum = Vec3.ZERO;
    int count = 0;
    for (Serialised next; count < GRAVITY_SAMPLES && (next = cursor.next()) != null; ) {
      Vec3 acceleration = SensorMessages.readImu(new RosInput(next.bytes()), 1).acceleration();
      // Some drivers send zeros until the sensor has started.
      if (acceleration.isFinite() && acceleration.norm() > 0) {
        sum = sum.plus(acceleration);
        count++;
      }
    }
    double gravity = sum.norm() / Math.max(count, 1);
    if (Math.abs(gravity - 1) < GRAVITY_TOLERANCE) {
      warnings.add(topic.name() + " gives acceleration in g, which was converted to m/s^2");
      return STANDARD_GRAVITY;
    }
    if (Math.abs(gravity / STANDARD_GRAVITY - 1) > GRAVITY_TOLERANCE) {
      warnings.add(
          "%s starts with a mean acceleration of %s, which is gravity neither in m/s^2 nor in g: check its driver"
              .formatted(topic.name(), Math.round(gravity * 100) / 100.0));
    }
    return 1;
  }
}
