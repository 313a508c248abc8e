package headland.formats.places;

import headland.core.places.Descriptors;
import headland.formats.text.Row;
import java.nio.file.Path;

/** A table of another program's descriptors: on each line a time, and then the vector. */
public final class DescriptorFile {
  private DescriptorFile() {}

  public static Descriptors read(Path file) {
    TimedTable table = TimedTable.read(file);
    int[] columns = table.valueColumns();
    if (columns.length == 0) {
      throw table.rows().getFirst().problem("there is only a time. Put the descriptor after it.");
    }
    return new Descriptors(file.toString(), table.byTime(row -> vector(row, columns)));
  }

  private static float[] vector(Row row, int[] columns) {
    float[] vector = new float[columns.length];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = (float) row.number(columns[i]);
      if (!Float.isFinite(vector[i])) {
        throw row.problem(
            "column %d holds '%s', which has no distance to anything. Give a finite number."
                .formatted(columns[i] + 1, row.quoted(columns[i])));
      }
    }
    return vector;
  }
}
