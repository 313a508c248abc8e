package headland.report.map;

import headland.core.recording.Topic;
import java.util.Locale;

/** Numbers in the form and precision in which a reader wants them. */
public final class Figures {
  private Figures() {}

  public static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  /** Such as "1 scan" or "1,200 scans". */
  public static String count(long number, String one, String many) {
    return format("%,d %s", number, number == 1 ? one : many);
  }

  public static String length(double metres) {
    return metres < 1
        ? format("%.1f cm", 100 * metres)
        : format(metres < 100 ? "%.1f m" : "%,.0f m", metres);
  }

  public static String duration(double seconds) {
    long whole = Math.round(seconds);
    if (Math.abs(seconds) < 1) {
      return Math.round(1000 * seconds) + " ms";
    }
    return Math.abs(seconds) < 120
        ? format("%.1f s", seconds)
        : format("%,d min %d s", whole / 60, Math.abs(whole % 60));
  }

  /** What kind of sensor a topic is from. */
  public static String role(Topic topic) {
    return switch (topic.sensor()) {
      case LIDAR -> "LiDAR";
      case IMU, GNSS -> topic.sensor().name();
      case WHEELS -> "Wheels";
      default -> topic.type();
    };
  }

  /** A constant's name as a word. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
