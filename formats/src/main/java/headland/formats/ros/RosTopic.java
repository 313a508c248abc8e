package headland.formats.ros;

import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig.Link;
import headland.formats.ros.MessageLog.Channel;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A channel as a topic of a recording.
 *
 * @param format null if it is only listed
 */
record RosTopic(Topic topic, TopicSource source, @Nullable TopicFormat format) {
  static RosTopic of(TopicSource source) {
    Channel channel = source.channel();
    TopicFormat format = TopicFormats.of(source);
    Topic topic =
        format == null
            ? new Topic(channel.topic(), channel.type(), Sensor.OTHER, "", channel.messages())
            : new Topic(
                channel.topic(),
                channel.type(),
                format.sensor(),
                format.frame(source),
                channel.messages());
    return new RosTopic(topic, source, format);
  }

  Stream<Link> links() {
    return format == null ? Stream.empty() : format.links(source).stream();
  }
}
