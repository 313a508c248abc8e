package headland.formats.places;

import headland.core.places.RowLabels;
import headland.core.time.Nanos;
import headland.formats.csv.CsvFile;
import headland.formats.text.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A table of {@code time,row}. Rows have whole numbers, and -1 is outside them. */
public final class RowsFile {
  private static final String ROW = "(row|label|segment)s?(id|label|number)?";

  private RowsFile() {}

  public static RowLabels read(Path file) {
    TimedTable table = TimedTable.read(file);
    int column = labelColumn(table);
    return new RowLabels(table.byTime(row -> label(row, column)));
  }

  public static void write(Path file, RowLabels labels) throws IOException {
    try (CsvFile csv = new CsvFile(file, List.of("time", "row"))) {
      for (Map.Entry<Long, Integer> label : labels.byTime().entrySet()) {
        csv.add(List.of(Nanos.format(label.getKey()), label.getValue().toString()));
      }
    }
  }

  private static int labelColumn(TimedTable table) {
    int[] columns = table.valueColumns();
    if (columns.length == 1) {
      return columns[0];
    }
    return Arrays.stream(columns)
        .filter(i -> i < table.header().size() && table.header().get(i).name().matches(ROW))
        .findFirst()
        .orElseThrow(() ->
            table
                .rows()
                .getFirst()
                .problem(
                    "expected a time and a row label. Give those two columns, or head them 'time' and 'row'."));
  }

  private static int label(Row row, int column) {
    double label = row.number(column);
    if (label != (int) label || label < RowLabels.OUTSIDE) {
      throw row.problem(
          "'%s' is no row label. Number the rows from 0 or 1, and write -1 outside them."
              .formatted(row.quoted(column)));
    }
    return (int) label;
  }
}
