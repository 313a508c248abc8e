package headland.formats.geo;

import headland.formats.text.Row;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a latitude or longitude: {@code -2.3979}, {@code 2.3979° W} or {@code 2°23'52.4"W}. */
final class Degrees {
  private static final String PART = "(\\d{1,3}(?:[.,]\\d+)?)";
  private static final Pattern WRITTEN =
      Pattern.compile(
          "([-+NSEW]?) *%s(?:[°º\ufffd: ]+%s(?:['′’: ]+%s)?)?[°º\ufffd'′’\"″” ]*([NSEW]?)"
              .formatted(PART, PART, PART));

  private Degrees() {}

  /**
   * NaN if the cell is empty.
   *
   * @param hemispheres the positive letter, then the negative. Either may also fill the next cell.
   */
  static double read(Row row, int column, String hemispheres) {
    String text = row.textOrEmpty(column).toUpperCase(Locale.ROOT);
    String next = row.textOrEmpty(column + 1).toUpperCase(Locale.ROOT);
    String negative = hemispheres.substring(1);
    Matcher parts = WRITTEN.matcher(text);
    boolean plain = text.chars().allMatch(c -> c == '-' || c == '.' || Character.isDigit(c));
    double degrees =
        plain || !parts.matches()
            ? row.numberOrNaN(column)
            : written(parts, hemispheres, row, column);
    return next.equals(negative) ? -Math.abs(degrees) : degrees;
  }

  private static double written(Matcher parts, String hemispheres, Row row, int column) {
    String sign = parts.group(1).replace("+", "") + parts.group(5);
    double minutes = value(parts.group(3));
    double seconds = value(parts.group(4));
    if (!sign.matches("[-" + hemispheres + "]?") || minutes >= 60 || seconds >= 60) {
      throw row.problem(
          "'%s' is not a %s. Write it in decimal degrees."
              .formatted(row.quoted(column), hemispheres.equals("NS") ? "latitude" : "longitude"));
    }
    double size = value(parts.group(2)) + minutes / 60 + seconds / 3600;
    return sign.matches("[-SW]") ? -size : size;
  }

  private static double value(@Nullable String part) {
    return part == null ? 0 : Double.parseDouble(part.replace(',', '.'));
  }
}
