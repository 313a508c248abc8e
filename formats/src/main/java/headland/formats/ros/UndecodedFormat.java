package headland.formats.ros;

import headland.core.recording.Topic.Sensor;

/**
 * A LiDAR's packets that can only be listed.
 *
 * @param reason the cause and the remedy
 */
record UndecodedFormat(String reason) implements TopicFormat {
  /** Warns, unless the recording has clouds too: then the packets are not missed. */
  static UndecodedFormat of(TopicSource source, String reason) {
    if (source.log().channels().stream()
        .noneMatch(channel -> channel.plainType().equals("sensor_msgs/PointCloud2"))) {
      source.warnings().add("The topic " + source.name() + " is not decoded: " + reason);
    }
    return new UndecodedFormat(reason);
  }

  @Override
  public Sensor sensor() {
    return Sensor.OTHER;
  }

  @Override
  public MessageDecoder decoder(TopicSource source) {
    return (_, _) -> {};
  }

  @Override
  public String frame(TopicSource source) {
    return "";
  }

  @Override
  public String layout(TopicSource source) {
    return reason;
  }
}
