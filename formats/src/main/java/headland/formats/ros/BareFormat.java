package headland.formats.ros;

import headland.core.recording.Topic.Sensor;

/** A type without a header: it has no frame, and its time is the record time. */
record BareFormat(Sensor sensor, BodyReader body) implements TopicFormat {
  @Override
  public MessageDecoder decoder(TopicSource source) {
    return (message, out) -> out.accept(body.read(message.input(), message.recordTime()));
  }

  @Override
  public String frame(TopicSource source) {
    return "";
  }
}
