package headland.formats.ros;

import headland.core.time.TimeSpan;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a container of serialised ROS messages offers. */
public interface MessageLog extends AutoCloseable {
  /** All the messages of one type on one topic, whoever published them. */
  record Channel(String topic, String type, long messages) {}

  /** One message, still serialised. Its bytes last only until its cursor moves on. */
  record Serialised(Channel channel, long recordTime, ByteBuffer bytes) {}

  /** One pass, in order of record time. */
  interface Cursor {
    /** The next message, or null after the last. */
    @Nullable Serialised next();
  }

  String name();

  /** The channels that have messages. */
  List<Channel> channels();

  TimeSpan span();

  Cursor read(Set<Channel> channels, TimeSpan window);

  /**
   * The messages of each of the channel's publishers at up to {@code places} spots, spread from its
   * first to its last. A publisher that sent no more than that has them all here.
   */
  Cursor sample(Channel channel, int places);

  @Override
  void close();
}
