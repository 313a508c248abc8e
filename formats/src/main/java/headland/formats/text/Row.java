package headland.formats.text;

import headland.core.InputException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;

/** One line of a table's data. A cell that is absent or not a number raises an error naming it. */
public final class Row {
  /** Enough of a cell to recognise it in a message. */
  private static final int MAX_QUOTED = 40;

  private final Path file;
  private final int line;
  private final List<String> cells;
  private final boolean decimalCommas;

  Row(Path file, int line, List<String> cells, boolean decimalCommas) {
    this.file = file;
    this.line = line;
    this.cells = cells;
    this.decimalCommas = decimalCommas;
  }

  public int size() {
    return cells.size();
  }

  /** The value of a cell, which may be {@code nan}. */
  public double number(int column) {
    String digits = digits(column);
    try {
      return digits.equalsIgnoreCase("nan") || digits.equalsIgnoreCase("-nan")
          ? Double.NaN
          : Double.parseDouble(digits);
    } catch (NumberFormatException e) {
      throw notNumber(column);
    }
  }

  /** The value of a cell with every digit kept, as times need. */
  public BigDecimal exact(int column) {
    try {
      return new BigDecimal(digits(column));
    } catch (NumberFormatException e) {
      throw notNumber(column);
    }
  }

  /** An error that names this line; {@code cause} ends with the remedy. */
  public InputException problem(String cause) {
    return new InputException(file + ", line " + line + ": " + cause);
  }

  private String digits(int column) {
    if (column >= cells.size()) {
      throw problem("column " + (column + 1) + " is missing. Complete or delete the line.");
    }
    String cell = cells.get(column).replace('\u2212', '-');
    return decimalCommas ? cell.replace(',', '.') : cell;
  }

  private InputException notNumber(int column) {
    String cell = cells.get(column);
    return problem(
        "column %d holds '%s', not a number. Use one decimal mark and no thousands separators."
            .formatted(column + 1, cell.substring(0, Math.min(cell.length(), MAX_QUOTED))));
  }
}
