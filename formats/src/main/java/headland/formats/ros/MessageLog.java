package headland.formats.ros;

import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a container of serialised ROS messages offers. */
public interface MessageLog extends AutoCloseable {
  /** How a channel's messages are serialised. */
  enum Encoding {
    ROS1,
    CDR,
    /** JSON, Protobuf or whatever else MCAP allows: listed, and never decoded. */
    OTHER;

    /** By the name that MCAP and rosbag2 give it. */
    public static Encoding named(String name) {
      return switch (name) {
        case "ros1" -> ROS1;
        case "cdr" -> CDR;
        default -> OTHER;
      };
    }
  }

  /**
   * All the messages of one type on one topic, whoever published them.
   *
   * @param type as the recording names it
   * @param definition the text that defines the type and those it contains: .msg, or in ROS 2
   *     sometimes IDL. Empty if the recording has none.
   */
  record Channel(String topic, String type, Encoding encoding, String definition, long messages) {
    /** The type for matching: {@code sensor_msgs/msg/Imu} is {@code sensor_msgs/Imu}. */
    public String plainType() {
      return type.replace("/msg/", "/");
    }
  }

  /** One message, still serialised. Its bytes last only until its cursor moves on. */
  record Serialised(Channel channel, long recordTime, ByteBuffer bytes) {
    /** Starts to read its fields. */
    public RosInput input() {
      return switch (channel.encoding()) {
        case ROS1 -> new RosInput(bytes);
        case CDR -> RosInput.cdr(bytes);
        case OTHER -> throw new MalformedException("it is not a ROS message");
      };
    }
  }

  /** One pass, in order of record time. */
  interface Cursor {
    /** The next message, or null after the last. */
    @Nullable Serialised next();
  }

  String name();

  /** Its first file, beside which a sensor's metadata may lie. */
  Path path();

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
