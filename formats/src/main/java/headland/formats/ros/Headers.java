package headland.formats.ros;

import headland.formats.MalformedException;
import headland.formats.ros.MessageLog.Channel;
import headland.formats.ros.MessageLog.Encoding;
import headland.formats.ros.MessageLog.Serialised;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Finds the stamp of a message of any type, known or not. */
final class Headers {
  /** For a recording without definitions: the common types that start with a header. */
  private static final Pattern USUALLY_STAMPED =
      Pattern.compile(
          "sensor_msgs/(?!JoyFeedback|NavSatStatus|RegionOfInterest).*"
              + "|nav_msgs/(Odometry|Path|OccupancyGrid|GridCells)|diagnostic_msgs/DiagnosticArray"
              + "|.*(Stamped|/VelodyneScan|/CustomMsg|/AprilTagDetectionArray)");

  private Headers() {}

  /** Whether the channel's type has a header as its first field. */
  static boolean lead(Channel channel) {
    if (channel.encoding() == Encoding.OTHER) {
      return false;
    }
    return Definition.firstFieldType(channel.plainType(), channel.definition())
        .map(Definition.HEADER::equals)
        .orElseGet(() -> USUALLY_STAMPED.matcher(channel.plainType()).matches());
  }

  /** Of a message that starts with a header; empty if that is damaged. */
  static OptionalLong stamp(Serialised message) {
    try {
      return OptionalLong.of(message.input().header().stamp());
    } catch (MalformedException _) {
      return OptionalLong.empty();
    }
  }
}
