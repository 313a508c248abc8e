package headland.formats.text;

import headland.core.InputException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;

/** One line of a table's data. A cell that is absent or not a number raises an error naming it. */
public final class Row {
  /** Enough of a cell to recognise it in a message. */
  private static final int MAX_QUOTED = 40;

  private final Path file;
  private final int line;
  private final Cells cells;
  private final boolean decimalCommas;

  Row(Path file, int line, Cells cells, boolean decimalCommas) {
    this.file = file;
    this.line = line;
    this.cells = cells;
    this.decimalCommas = decimalCommas;
  }

  public int size() {
    return cells.size();
  }

  /** The size, with the empty cells at the end. */
  public int width() {
    return cells.width();
  }

  /** A cell as it was written. */
  public String text(int column) {
    return cells.get(column);
  }

  /** The same as {@link #text}, but empty for a column that is absent or -1. */
  public String textOrEmpty(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  /** The same as {@link #number}, but NaN for a cell that is absent, empty or marked as missing. */
  public double numberOrNaN(int column) {
    return switch (textOrEmpty(column)) {
      case "", "-", "NA", "N/A", "n/a", "#N/A", "null", "NULL", "None" -> Double.NaN;
      default -> number(column);
    };
  }

  /** As much of a cell as belongs in a message. */
  public String quoted(int column) {
    String cell = textOrEmpty(column);
    return cell.substring(0, Math.min(cell.length(), MAX_QUOTED));
  }

  /** The value of a cell, which may be {@code nan}. */
  public double number(int column) {
    double plain = column < cells.size() ? cells.plainNumber(column) : Double.NaN;
    return Double.isNaN(plain) ? anyNumber(column) : plain;
  }

  private double anyNumber(int column) {
    String digits = digits(column);
    try {
      return digits.equalsIgnoreCase("nan") || digits.equalsIgnoreCase("-nan")
          ? Double.NaN
          : Double.parseDouble(digits);
    } catch (NumberFormatException e) {
      throw notNumber(column);
    }
  }

  /** A cell times ten to the power {@code zeros}, rounded, with no digit lost on the way. */
  long scaled(int column, int zeros) {
    long plain = column < cells.size() ? cells.plainScaled(column, zeros) : -1;
    if (plain >= 0) {
      return plain;
    }
    try {
      BigDecimal value = new BigDecimal(digits(column)).scaleByPowerOfTen(zeros);
      double size = Math.abs(value.doubleValue());
      if (size > Cells.MAX_SCALED) {
        throw problem("column " + (column + 1) + " is too large. Correct it, or its unit.");
      }
      return size < 0.5 ? 0 : value.setScale(0, RoundingMode.HALF_EVEN).longValue();
    } catch (NumberFormatException | ArithmeticException e) {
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
    return problem(
        "column %d holds '%s', not a number. Write it plainly, with no thousands separator."
            .formatted(column + 1, quoted(column)));
  }
}
