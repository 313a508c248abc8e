package headland.cli;

import java.util.List;

/** Lines up the cells of a table in plain text. */
final class Columns {
  private Columns() {}

  /** The first {@code words} columns are set to the left, and the others to the right. */
  static List<String> of(int words, List<List<String>> rows) {
    List<StringBuilder> lines = rows.stream().map(_ -> new StringBuilder()).toList();
    for (int column = 0; !rows.isEmpty() && column < rows.getFirst().size(); column++) {
      int width = 0;
      for (List<String> row : rows) {
        width = Math.max(width, row.get(column).length());
      }
      for (int i = 0; i < rows.size(); i++) {
        String cell = rows.get(i).get(column);
        String padding = " ".repeat(width - cell.length());
        lines.get(i).append(column < words ? cell + padding : padding + cell).append("  ");
      }
    }
    return lines.stream().map(line -> line.toString().stripTrailing()).toList();
  }
}
