package headland.formats.ros;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.WheelSample;
import headland.core.recording.Topic.Sensor;

/** Reads nav_msgs/Odometry as the wheel odometry of its child frame. */
final class OdometryFormat implements TopicFormat {
  @Override
  public Sensor sensor() {
    return Sensor.WHEELS;
  }

  @Override
  public String frame(TopicSource source) {
    return source.first(OdometryFormat::childFrame).orElse("");
  }

  @Override
  public MessageDecoder decoder(TopicSource source) {
    return (message, out) -> {
      WheelSample sample = SensorMessages.readOdometry(message.input());
      Vec3 position = sample.odometryFromBase().translation();
      if (source.isFinite(position.plus(sample.velocity()).plus(sample.angularVelocity()))) {
        out.accept(withRotation(sample, source));
      }
    };
  }

  private static String childFrame(RosInput in) {
    in.header();
    return in.frame();
  }

  private static WheelSample withRotation(WheelSample sample, TopicSource source) {
    if (Double.isFinite(sample.odometryFromBase().rotation().w())) {
      return sample;
    }
    source.warn("has a zero quaternion, which was read as no rotation");
    Pose unturned = new Pose(Rotation.IDENTITY, sample.odometryFromBase().translation());
    return new WheelSample(sample.time(), unturned, sample.velocity(), sample.angularVelocity());
  }
}
