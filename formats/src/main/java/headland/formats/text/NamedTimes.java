package headland.formats.text;

import headland.core.InputException;
import headland.core.Warnings;
import java.util.List;
import java.util.function.DoubleFunction;

/** Finds and reads the times of a {@link NamedTable}, as numbers or as dates. */
public final class NamedTimes {
  private static final String[] NAMES = {
    "(ros|unix|epoch|posix|utc)?(time|timestamps?)(utc)?",
    "t|ts|stamp|utime|datetime(utc)?|utc|epoch|(.*stamp|time)?(secs?|seconds)",
    TimeColumn.HEADER_STAMP,
    "date"
  };

  private NamedTimes() {}

  /** The column of times, or -1. */
  public static int column(NamedTable table) {
    return table.find(NAMES);
  }

  /**
   * The time of each row.
   *
   * @param unitOf names the unit, as {@link TimeColumn} takes it, of a typical number whose title
   *     gives none
   */
  public static long[] read(NamedTable table, DoubleFunction<String> unitOf, Warnings warnings) {
    List<Row> rows = table.rows();
    int column = column(table);
    int stamp = table.find(TimeColumn.HEADER_STAMP);
    if (column < 0) {
      throw new InputException(table.file() + " has no column of times. Name it 'time'.");
    } else if (stamp >= 0) {
      column = TimeColumn.stampUnlessFrozen(table.file(), rows, stamp, column, warnings);
    }
    Row typical = rows.get(rows.size() / 2);
    if (typical.textOrEmpty(column).contains(":")) {
      return DateColumn.read(table, table.find("(utc)?date(utc)?"), column, warnings);
    }
    String unit = table.header().get(column).unit();
    boolean isKnown = unit.matches("s|sec|seconds|ms|us|µs|ns");
    long[] times =
        TimeColumn.read(rows, column, isKnown ? unit : unitOf.apply(typical.number(column)));
    int nanos = table.find("(.*stamp|time)?(nsecs?|nanosecs?|nanoseconds)");
    for (int i = 0; nanos >= 0 && i < times.length; i++) {
      long part = rows.get(i).scaled(nanos, 0);
      // Beside a time that has its fraction already, such a column only repeats it.
      times[i] += times[i] % 1_000_000_000 == 0 && part < 1_000_000_000 ? part : 0;
    }
    return times;
  }
}
