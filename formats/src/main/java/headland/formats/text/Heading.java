package headland.formats.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A column's title, reduced to what matters: {@code "#Time_Stamp [ns]"} has the name {@code
 * timestamp} and the unit {@code ns}. The unit is empty if none is given.
 */
public record Heading(String name, String unit) {
  private static final Pattern UNIT =
      Pattern.compile("[\\[(](.*)[\\])]$|[_ /](m|cm|mm|km|ft|s|sec|ms|us|ns)$");

  /** The titles on a line, which may be a comment. */
  static List<Heading> all(Separator separator, String line) {
    String titles = line.replaceFirst("^\\s*(#+|%|//) *", "").replaceAll(" +(?=[\\[(])", "");
    return separator.split(titles).all().stream().map(Heading::of).toList();
  }

  /** The first column whose whole name matches, or -1. */
  public static int find(List<Heading> header, String pattern) {
    Pattern name = Pattern.compile(pattern);
    return IntStream.range(0, header.size())
        .filter(i -> name.matcher(header.get(i).name()).matches())
        .findFirst()
        .orElse(-1);
  }

  static Heading of(String cell) {
    String title = cell.toLowerCase(Locale.ROOT);
    Matcher unit = UNIT.matcher(title);
    return unit.find()
        ? new Heading(letters(title.substring(0, unit.start())), letters(unit.group()))
        : new Heading(letters(title), "");
  }

  private static String letters(String text) {
    return text.replaceAll("[^\\p{L}\\d]", "");
  }
}
