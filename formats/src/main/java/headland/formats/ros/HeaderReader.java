package headland.formats.ros;

import headland.core.recording.Stamp;
import headland.core.recording.StampReader;
import headland.core.recording.Topic;
import headland.formats.ros.MessageLog.Channel;
import headland.formats.ros.MessageLog.Cursor;
import headland.formats.ros.MessageLog.Serialised;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One pass over some of a log's channels, which reads no further than each message's header. */
final class HeaderReader implements StampReader {
  private record Lane(Topic topic, boolean stamped) {}

  private final Map<Channel, Lane> lanes = new HashMap<>();
  private final Cursor cursor;

  HeaderReader(List<RosTopic> topics, Function<Set<Channel>, Cursor> open) {
    for (RosTopic topic : topics) {
      Channel channel = topic.source().channel();
      lanes.put(channel, new Lane(topic.topic(), Headers.lead(channel)));
    }
    cursor = open.apply(lanes.keySet());
  }

  @Override
  public @Nullable Stamp next() {
    Serialised next = cursor.next();
    if (next == null) {
      return null;
    }
    Lane lane = Objects.requireNonNull(lanes.get(next.channel()));
    return new Stamp(
        lane.topic, next.recordTime(), lane.stamped ? Headers.stamp(next) : OptionalLong.empty());
  }

  @Override
  public void close() {}
}
