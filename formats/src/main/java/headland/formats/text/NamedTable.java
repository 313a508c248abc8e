package headland.formats.text;

import headland.core.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table whose header names its columns, saved in any of the ways that {@link NumberTable} reads.
 * The header shows the layout, so rows may hold words, dates and empty cells.
 */
public record NamedTable(Path file, List<Heading> header, List<Row> rows) {
  /** Titles and remarks above a header take fewer lines than this. */
  private static final int MAX_PREAMBLE = 200;

  /**
   * Reads what follows the first line that passes for the header; empty if none does. Lines without
   * a digit, such as units, and repeats of the header are no rows.
   */
  public static Optional<NamedTable> read(Path file, Predicate<List<Heading>> isHeader) {
    List<String> lines = TextFile.lines(file);
    for (int at = 0; at < Math.min(lines.size(), MAX_PREAMBLE); at++) {
      for (Separator separator : Separator.values()) {
        List<Heading> header = Heading.all(separator, lines.get(at));
        if (isHeader.test(header)) {
          return Optional.of(new NamedTable(file, header, rows(file, lines, at, separator)));
        }
      }
    }
    return Optional.empty();
  }

  /** The column whose whole name matches the first pattern that any does, or -1. */
  public int find(String... patterns) {
    return Stream.of(patterns)
        .mapToInt(pattern -> Heading.find(header, pattern))
        .filter(column -> column >= 0)
        .findFirst()
        .orElse(-1);
  }

  /** The metres in one unit of a column of lengths, which may be -1. */
  public double metresPerUnit(int column) {
    return switch (column < 0 ? "" : header.get(column).unit()) {
      case "", "m", "metre", "metres", "meter", "meters" -> 1;
      case "cm" -> 0.01;
      case "mm" -> 0.001;
      default -> throw wrongUnit(column, "metres");
    };
  }

  public InputException wrongUnit(int column, String wanted) {
    Heading heading = header.get(column);
    return new InputException(
        "%s gives %s in '%s'. Convert it to %s, or take that out of its title."
            .formatted(file, heading.name(), heading.unit(), wanted));
  }

  /** The same header over some of the rows. */
  public NamedTable with(List<Row> some) {
    return new NamedTable(file, header, some);
  }

  private static List<Row> rows(Path file, List<String> lines, int headerAt, Separator ofHeader) {
    String header = lines.get(headerAt);
    int[] data =
        IntStream.range(headerAt + 1, lines.size())
            .filter(i -> isRow(lines.get(i)) && !lines.get(i).equals(header))
            .toArray();
    if (data.length == 0) {
      throw new InputException(file + " has no rows below its header. Export it again.");
    }
    // A comment that names the columns keeps its own separator when the data is saved anew.
    Separator separator =
        TextFile.holdsContent(header)
            ? ofHeader
            : Stream.of(Separator.values())
                .filter(candidate -> candidate.split(lines.get(data[0])).width() > 2)
                .findFirst()
                .orElse(ofHeader);
    List<Cells> cells = IntStream.of(data).mapToObj(i -> separator.split(lines.get(i))).toList();
    boolean decimalCommas = cells.stream().noneMatch(Cells::hasDecimalPoint);
    int columns = Heading.all(ofHeader, header).size();
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < data.length; i++) {
      rows.add(new Row(file, data[i] + 1, cells.get(i), decimalCommas));
      if (rows.getLast().size() > columns) {
        throw rows.getLast()
            .problem(
                "%d cells stand below %d titles. Name every column, and quote cells that hold the separator."
                    .formatted(rows.getLast().size(), columns));
      }
    }
    return rows;
  }

  private static boolean isRow(String line) {
    return TextFile.holdsContent(line) && line.chars().anyMatch(Character::isDigit);
  }
}
