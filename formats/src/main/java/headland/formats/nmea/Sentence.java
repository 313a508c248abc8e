package headland.formats.nmea;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headland.core.time.Nanos;
import java.nio.ByteBuffer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One sentence, such as {@code $GNGGA,092542.00,...*66}.
 *
 * @param fields the talker and type first
 */
public record Sentence(List<String> fields, Checksum checksum) {
  /** The standard allows 82 characters, which receivers exceed for the sake of more digits. */
  static final int MAX_BYTES = 512;

  /** Shorter than any that holds a measurement, and too long for binary data to form by chance. */
  private static final int MIN_BYTES = 32;

  static final long DAY = 86_400 * Nanos.PER_SECOND;

  /** How the sentence's end compares with its content. */
  public enum Checksum {
    RIGHT,
    WRONG,
    ABSENT
  }

  /**
   * The first sentence from the position of {@code text} on, whatever surrounds it; null if there
   * is none. Leaves the position after it.
   */
  public static @Nullable Sentence first(ByteBuffer text) {
    while (text.hasRemaining()) {
      if (text.get() != '$') {
        continue;
      }
      int start = text.position();
      int end = start;
      int sum = 0;
      while (end < text.limit() && end - start < MAX_BYTES && isContent(text.get(end))) {
        sum ^= text.get(end++);
      }
      byte[] content = new byte[end - start];
      text.get(content);
      Checksum checksum = checksum(text, sum);
      // One whose name is garbled still shows by its checksum, and must be counted as lost.
      boolean hasStar = text.hasRemaining() && text.get(text.position()) == '*';
      if (content.length > 5 && (content[5] == ',' || (hasStar && content.length >= MIN_BYTES))) {
        return new Sentence(List.of(new String(content, ISO_8859_1).split(",", -1)), checksum);
      }
    }
    return null;
  }

  /** The three letters after the talker's two. */
  String type() {
    String name = fields.getFirst();
    // A maker's own sentences begin with P, and Garmin has a PGRMC.
    return name.length() == 5 && name.charAt(0) != 'P' ? name.substring(2) : "";
  }

  /** Empty beyond the last. */
  String field(int index) {
    return index < fields.size() ? fields.get(index).strip() : "";
  }

  /** NaN if the field is empty or no finite number. */
  double number(int index) {
    try {
      double value = field(index).isEmpty() ? Double.NaN : Double.parseDouble(field(index));
      return Double.isFinite(value) ? value : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  /** An angle as degrees and minutes, signed by the next field; NaN if it is out of range. */
  double degrees(int index, String positive, String negative, int most) {
    double value = number(index);
    double minutes = value % 100;
    double degrees = Math.floor(value / 100) + minutes / 60;
    int sign = field(index + 1).equals(positive) ? 1 : field(index + 1).equals(negative) ? -1 : 0;
    return value >= 0 && minutes <= 60 && degrees <= most && sign != 0
        ? sign * degrees
        : Double.NaN;
  }

  /** The first field as nanoseconds after midnight, if it is a time. */
  public OptionalLong timeOfDay() {
    double value = number(1);
    long whole = (long) value;
    if (!(value >= 0 && whole < 240_000 && whole / 100 % 100 < 60 && whole % 100 <= 60)) {
      return OptionalLong.empty();
    }
    long seconds = whole / 10_000 * 3600 + whole / 100 % 100 * 60 + whole % 100;
    return OptionalLong.of(seconds * Nanos.PER_SECOND + Nanos.ofSeconds(value - whole));
  }

  /** The midnight that began the day of a ZDA, or of an RMC with a fix: one without may guess. */
  OptionalLong midnight() {
    if (type().equals("ZDA")) {
      return midnight((int) number(4), (int) number(3), (int) number(2));
    } else if (type().equals("RMC") && field(2).equals("A")) {
      int date = (int) number(9);
      int year = date % 100;
      return midnight(year + (year < 80 ? 2000 : 1900), date / 100 % 100, date / 10_000);
    }
    return OptionalLong.empty();
  }

  /** The date and time of a sentence that has both. */
  public OptionalLong utc() {
    return midnight().isPresent() && timeOfDay().isPresent()
        ? OptionalLong.of(midnight().getAsLong() + timeOfDay().getAsLong())
        : OptionalLong.empty();
  }

  private static OptionalLong midnight(int year, int month, int day) {
    try {
      return year < 1980 || year > 2200
          ? OptionalLong.empty()
          : OptionalLong.of(LocalDate.of(year, month, day).toEpochDay() * DAY);
    } catch (DateTimeException e) {
      return OptionalLong.empty();
    }
  }

  private static boolean isContent(byte letter) {
    return letter >= ' ' && letter != '$' && letter != '*';
  }

  private static Checksum checksum(ByteBuffer text, int sum) {
    int at = text.position();
    if (!text.hasRemaining() || text.get(at) == '\r' || text.get(at) == '\n') {
      return Checksum.ABSENT;
    }
    boolean right =
        text.remaining() >= 3
            && text.get(at) == '*'
            && isDigit(text.get(at + 1), sum >> 4)
            && isDigit(text.get(at + 2), sum & 0xf);
    return right ? Checksum.RIGHT : Checksum.WRONG;
  }

  private static boolean isDigit(byte letter, int value) {
    return HexFormat.isHexDigit(letter) && HexFormat.fromHexDigit(letter) == value;
  }
}
