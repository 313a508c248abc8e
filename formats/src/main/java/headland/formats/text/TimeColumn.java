package headland.formats.text;

import headland.core.Warnings;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Reads a column of times as exact nanoseconds. */
public final class TimeColumn {
  /** The name of a ROS header's time, as {@code rostopic echo -p} prints it. */
  public static final String HEADER_STAMP = ".*headerstamp";

  /** A calendar time in seconds is below this, and one in milliseconds above. */
  private static final double MAX_SECONDS = 1e11;

  /** A calendar time in nanoseconds is above this, and one in microseconds below. */
  private static final double MIN_CALENDAR_NANOS = 1e17;

  /** No log steps by this many seconds, and none by fewer nanoseconds (2 kHz). */
  private static final double MIN_NANOS_STEP = 5e5;

  private static final double MAX_SECONDS_STEP = 1e3;

  /** Microseconds at 1 Hz step like nanoseconds at 1 kHz, but from 2001 on they are this large. */
  private static final double MIN_CALENDAR_MICROS = 1e15;

  private static final double MAX_MICROS_STEP = 2e6;

  /** This many times in a row show the unit. */
  private static final int SAMPLE = 50;

  private TimeColumn() {}

  /** The times of a file that has one on each line, as KITTI's {@code times.txt} does. */
  public static long[] read(Path file) {
    NumberTable table = NumberTable.read(file);
    for (Row row : table.rows()) {
      if (row.size() != 1) {
        throw row.problem("expected one time on each line, written with a decimal point.");
      }
    }
    return read(table.rows(), 0, "");
  }

  /**
   * The time of each row. The unit is {@code s}, {@code ms}, {@code us} or {@code ns}; with any
   * other, seconds and nanoseconds are told apart by the size of the values and their steps.
   */
  public static long[] read(List<Row> rows, int column, String unit) {
    int zeros =
        switch (unit) {
          case "s", "sec", "seconds" -> 9;
          case "ms" -> 6;
          case "us", "µs" -> 3;
          case "ns" -> 0;
          default -> zerosOfEvidentUnit(rows, column);
        };
    long[] times = new long[rows.size()];
    Arrays.setAll(times, i -> rows.get(i).scaled(column, zeros));
    return times;
  }

  /**
   * The column {@code stamp}, which says when a message held. If that is frozen, the column of
   * record times, which only say when it arrived, unless that is -1.
   */
  public static int stampUnlessFrozen(
      Path file, List<Row> rows, int stamp, int recordTime, Warnings warnings) {
    boolean frozen =
        rows.size() > 2 && rows.getFirst().number(stamp) == rows.get(rows.size() - 2).number(stamp);
    if (frozen && recordTime >= 0) {
      warnings.add(file + " has frozen header stamps, so its record times were used");
      return recordTime;
    }
    return stamp;
  }

  private static int zerosOfEvidentUnit(List<Row> rows, int column) {
    int first = Math.max(0, (rows.size() - SAMPLE) / 2);
    List<Row> sample = rows.subList(first, Math.min(rows.size(), first + SAMPLE));
    double[] sorted = sample.stream().mapToDouble(row -> row.number(column)).sorted().toArray();
    double[] steps = new double[sorted.length];
    Arrays.setAll(steps, i -> sorted[i] - sorted[Math.max(i - 1, 0)]);
    Arrays.sort(steps);
    double size = Math.abs(sorted[sorted.length / 2]);
    double step = steps[steps.length / 2];
    if (size < MAX_SECONDS && step < MAX_SECONDS_STEP) {
      return 9;
    }
    boolean couldBeMicros = size >= MIN_CALENDAR_MICROS && step < MAX_MICROS_STEP;
    if (size >= MIN_CALENDAR_NANOS || (step >= MIN_NANOS_STEP && !couldBeMicros)) {
      return 0;
    }
    throw sample
        .getFirst()
        .problem(
            "the times look like neither seconds nor nanoseconds. Convert them, or give their unit in"
                + " a header, as in 't [ms]' or 't [us]'.");
  }
}
