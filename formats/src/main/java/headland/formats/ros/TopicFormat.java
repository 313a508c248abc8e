package headland.formats.ros;

import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig.Link;
import java.util.List;

/** How the channels of one message type are read. {@link TopicFormats} lists them all. */
public interface TopicFormat {
  Sensor sensor();

  /** A decoder for one pass, which may start anywhere in the log. */
  MessageDecoder decoder(TopicSource source);

  /** The frame in which the topic measures. Asked whenever a log is opened, so it must be cheap. */
  default String frame(TopicSource source) {
    return source.headerFrame();
  }

  /** The transforms within the sensor that the topic knows of. They complete those of TF. */
  default List<Link> links(TopicSource source) {
    return List.of();
  }

  /** How the topic is stored, in a line for the user. */
  default String layout(TopicSource source) {
    return "";
  }
}
