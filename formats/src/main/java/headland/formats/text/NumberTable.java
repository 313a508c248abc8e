package headland.formats.text;

import headland.core.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A table that is mostly numbers, as programs, people and spreadsheets save it: with any {@link
 * Separator}, decimal points or commas, comments, blank rows, and titles above the data.
 *
 * @param headings each line above the data, nearest first; the caller knows which names the columns
 */
public record NumberTable(
    Path file, Separator separator, List<List<Heading>> headings, List<Row> rows) {
  private static final Pattern NUMBER =
      Pattern.compile(
          "[-+\u2212]?(\\d+([.,]\\d+|\\.)?|[.,]\\d+)(e[-+]?\\d+)?|-?nan", Pattern.CASE_INSENSITIVE);

  private record Line(int number, String text) {}

  /** Reads a UTF-8 file that has at least one row of numbers. */
  public static NumberTable read(Path file) {
    List<String> texts = TextFile.lines(file);
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      if (TextFile.holdsContent(texts.get(i))) {
        lines.add(new Line(i + 1, texts.get(i)));
      }
    }
    // Titles come first and a line cut short comes last, so the middle shows the layout.
    String sample = lines.isEmpty() ? "" : lines.get(lines.size() / 2).text();
    Separator separator =
        Stream.of(Separator.values())
            .max(Comparator.comparingLong(candidate -> countNumbers(candidate, sample)))
            .orElseThrow();
    long numbers = countNumbers(separator, sample);
    List<Line> data =
        lines.stream()
            .dropWhile(line -> 2 * countNumbers(separator, line.text()) <= numbers)
            .toList();
    if (numbers == 0) {
      throw new InputException(
          file + " holds no table of numbers. Check that it is the file that you meant.");
    }
    List<String> above = texts.subList(0, data.getFirst().number() - 1).reversed();
    return new NumberTable(
        file,
        separator,
        above.stream().map(text -> headings(separator, text)).toList(),
        rows(file, separator, data));
  }

  private static long countNumbers(Separator separator, String line) {
    return separator.split(line).all().stream().filter(NUMBER.asMatchPredicate()).count();
  }

  private static List<Heading> headings(Separator separator, String line) {
    List<Heading> titles = Heading.all(separator, line);
    // A comment that names the columns keeps its own separator when the data is saved anew.
    return titles.size() > 1 ? titles : Heading.all(Separator.SPACE, line.replaceAll("[,;]", " "));
  }

  private static List<Row> rows(Path file, Separator separator, List<Line> data) {
    // Beside decimal points, a comma could only be a thousands separator, which is refused.
    boolean decimalCommas = data.stream().noneMatch(line -> line.text().contains("."));
    return data.stream()
        .map(line -> new Row(file, line.number(), separator.split(line.text()), decimalCommas))
        .toList();
  }
}
