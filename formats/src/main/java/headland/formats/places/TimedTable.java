package headland.formats.places;

import headland.formats.text.Heading;
import headland.formats.text.NumberTable;
import headland.formats.text.Row;
import headland.formats.text.TimeColumn;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A table with a time on each line: in the column that a header says, or else in the first.
 *
 * @param header empty if there is none
 */
record TimedTable(List<Row> rows, List<Heading> header, int timeColumn) {
  private static final Set<String> TIME =
      Set.of("t", "time", "times", "timestamp", "stamp", "seconds");

  /** What data frames and people call a column of line numbers. */
  private static final Set<String> COUNTER = Set.of("", "id", "index", "frame", "keyframe", "scan");

  static TimedTable read(Path file) {
    NumberTable table = NumberTable.read(file);
    List<Row> rows = table.rows();
    for (Row row : rows) {
      if (row.size() != rows.getFirst().size()) {
        throw row.problem(
            "it has %d columns, and the first line of data has %d. Complete or delete the line."
                .formatted(row.size(), rows.getFirst().size()));
      }
    }
    for (List<Heading> header : table.headings()) {
      // With few columns, one bad cell makes a first line of data look like a title.
      if (!header.isEmpty() && header.getFirst().name().matches("\\p{Nd}+")) {
        throw rows.getFirst()
            .problem(
                "a line above starts with a number, but its other cells are not numbers. Correct or delete it.");
      }
      for (int column = 0; column < header.size(); column++) {
        // A title above the table may have the word in it too.
        boolean fits = column == 0 || header.size() == rows.getFirst().size();
        if (fits && TIME.contains(header.get(column).name())) {
          return new TimedTable(rows, header, column);
        }
      }
    }
    return new TimedTable(rows, List.of(), 0);
  }

  /** All columns but the time and any line number. */
  int[] valueColumns() {
    return IntStream.range(0, rows.getFirst().size())
        .filter(column -> column != timeColumn)
        .filter(column -> column >= header.size() || !COUNTER.contains(header.get(column).name()))
        .toArray();
  }

  /** What each line holds. They may come in any order, and twice, but not disagree. */
  <T> NavigableMap<Long, T> byTime(Function<Row, T> value) {
    long[] times =
        TimeColumn.read(rows, timeColumn, header.isEmpty() ? "" : header.get(timeColumn).unit());
    NavigableMap<Long, T> values = new TreeMap<>();
    for (int i = 0; i < times.length; i++) {
      T read = value.apply(rows.get(i));
      T earlier = values.put(times[i], read);
      if (earlier != null && !Objects.deepEquals(earlier, read)) {
        throw rows.get(i)
            .problem(
                "an earlier line has the same time and other values. Start each line with its time, in full.");
      }
    }
    return values;
  }
}
