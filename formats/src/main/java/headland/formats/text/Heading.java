package headland.formats.text;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A column's title, reduced to what matters: {@code "#Time_Stamp [ns]"} has the name {@code
 * timestamp} and the unit {@code ns}. The unit is empty if none is given.
 */
public record Heading(String name, String unit) {
  private static final Pattern UNIT =
      Pattern.compile("[\\[(](.*)[\\])]$|[_ /](m|cm|mm|km|ft|s|sec|ms|us|ns)$");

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
