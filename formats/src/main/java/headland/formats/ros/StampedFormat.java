package headland.formats.ros;

import headland.core.message.Message;
import headland.core.recording.Topic.Sensor;

/** A type that starts with a header, and whose every message stands alone. */
record StampedFormat(Sensor sensor, BodyReader body) implements TopicFormat {
  @Override
  public MessageDecoder decoder(TopicSource source) {
    return (message, out) -> out.accept(read(message.input()));
  }

  @Override
  public String layout(TopicSource source) {
    return source.first(in -> Layouts.of(read(in))).orElse("");
  }

  private Message read(RosInput in) {
    return body.read(in, in.header().stamp());
  }
}
