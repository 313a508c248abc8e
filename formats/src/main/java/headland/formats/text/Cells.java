package headland.formats.text;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The cells of one line, as ranges of its characters. Most of a short command's time goes into
 * reading numbers before the JVM is warm, so plain ones are read in place.
 */
final class Cells {
  /** Every integer below this, and every power of ten up to 1e22, is exact in a double. */
  private static final long MAX_EXACT = 1L << 53;

  /** Leaves room to subtract any two scaled values. */
  static final double MAX_SCALED = Long.MAX_VALUE / 2.0;

  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17,
    1e18, 1e19, 1e20, 1e21, 1e22
  };

  private final char[] text;
  private int[] bounds = new int[2 * 12];
  private int count;
  private int filled;

  /** Cuts at each {@code mark}; a space stands for any run of blanks. */
  Cells(String line, char mark) {
    text = line.toCharArray();
    boolean atBlanks = mark == ' ';
    for (int start = 0, end; start <= text.length; start = end + 1) {
      end = endOfCell(start, mark, atBlanks);
      if (end > start || !atBlanks) {
        add(start, end);
      }
    }
  }

  /** The number of cells, without the empty ones at the end. */
  int size() {
    return filled;
  }

  /** The number of cells, empty or not. */
  int width() {
    return count;
  }

  /** Whether a plain number has one. That in a name or a date does not count. */
  boolean hasDecimalPoint() {
    return IntStream.range(0, filled)
        .anyMatch(i -> get(i).contains(".") && get(i).matches("-?\\d*\\.\\d+"));
  }

  String get(int index) {
    return new String(text, bounds[2 * index], bounds[2 * index + 1] - bounds[2 * index]);
  }

  List<String> all() {
    return IntStream.range(0, filled).mapToObj(this::get).toList();
  }

  /**
   * The value of a cell like {@code -12.5} or {@code 1.25e+01}, where one multiplication or
   * division rounds it correctly (Clinger's fast path). NaN for every other cell.
   */
  double plainNumber(int index) {
    int at = bounds[2 * index];
    int end = bounds[2 * index + 1];
    boolean negative = at < end && text[at] == '-';
    int first = negative ? ++at : at;
    int point = -1;
    long digits = 0;
    for (; at < end && digits < MAX_EXACT; at++) {
      if (text[at] >= '0' && text[at] <= '9') {
        digits = 10 * digits + (text[at] - '0');
      } else if (text[at] == '.' && point < 0 && at > first) {
        point = at;
      } else {
        break;
      }
    }
    int power = (point < 0 ? 0 : point + 1 - at) + exponent(at, end);
    if (at == first || digits >= MAX_EXACT || Math.abs(power) >= POWERS_OF_TEN.length) {
      return Double.NaN;
    }
    double size = power < 0 ? digits / POWERS_OF_TEN[-power] : digits * POWERS_OF_TEN[power];
    return negative ? -size : size;
  }

  /** A cell of plain digits times a power of ten, if a long holds that exactly; else -1. */
  long plainScaled(int index, int zeros) {
    int end = bounds[2 * index + 1];
    int point = -1;
    long value = 0;
    for (int at = bounds[2 * index]; at < end; at++) {
      if (text[at] == '.' && point < 0 && value > 0) {
        point = at;
      } else if (text[at] >= '0' && text[at] <= '9' && value < Long.MAX_VALUE / 10) {
        value = 10 * value + (text[at] - '0');
      } else {
        return -1;
      }
    }
    int power = zeros - (point < 0 ? 0 : end - point - 1);
    boolean fits = value > 0 && power >= 0 && value * POWERS_OF_TEN[power] < MAX_SCALED;
    return fits ? value * (long) POWERS_OF_TEN[power] : -1;
  }

  /** The value of an ending such as {@code e-07}; out of any range if it is something else. */
  private int exponent(int at, int end) {
    if (at == end) {
      return 0;
    }
    if (end - at != 4 || text[at] != 'e' || (text[at + 1] != '+' && text[at + 1] != '-')) {
      return Integer.MAX_VALUE / 2;
    }
    int tens = text[at + 2] - '0';
    int units = text[at + 3] - '0';
    boolean digits = tens >= 0 && tens <= 9 && units >= 0 && units <= 9;
    return digits ? (text[at + 1] == '-' ? -1 : 1) * (10 * tens + units) : Integer.MAX_VALUE / 2;
  }

  private int endOfCell(int start, char mark, boolean atBlanks) {
    int end = start;
    while (end < text.length && !(atBlanks ? isBlank(text[end]) : text[end] == mark)) {
      end++;
    }
    return end;
  }

  private void add(int start, int end) {
    if (2 * count == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    int from = start;
    int to = end;
    while (from < to && isBlank(text[from])) {
      from++;
    }
    while (from < to && isBlank(text[to - 1])) {
      to--;
    }
    bounds[2 * count] = from;
    bounds[2 * count + 1] = to;
    count++;
    filled = from < to ? count : filled;
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || c == '\u00a0';
  }
}
