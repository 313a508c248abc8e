package headland.workflows.inspect;

import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import java.util.ArrayList;
import java.util.List;

/**
 * The stretches of a recording that are read.
 *
 * @param windows in order, apart from each other, and including both ends of {@code span}
 */
public record Sample(TimeSpan span, List<TimeSpan> windows) {
  private static final int WINDOWS = 7;

  /** Holds a dozen scans, and two messages of a sensor at 1 Hz more often than not. */
  private static final long WINDOW_NANOS = 3 * Nanos.PER_SECOND / 2;

  /** A recording that is no longer is read whole. */
  private static final long SHORT_NANOS = 20 * Nanos.PER_SECOND;

  public static Sample whole(TimeSpan span) {
    return new Sample(span, List.of(span));
  }

  /** Some seconds, spread evenly. */
  public static Sample sparse(TimeSpan span) {
    long length = span.end() - span.start();
    if (length <= SHORT_NANOS) {
      return whole(span);
    }
    long stride = (length - WINDOW_NANOS) / (WINDOWS - 1);
    List<TimeSpan> windows = new ArrayList<>();
    for (int i = 0; i < WINDOWS; i++) {
      long start = span.start() + i * stride;
      windows.add(new TimeSpan(start, i + 1 < WINDOWS ? start + WINDOW_NANOS : span.end()));
    }
    return new Sample(span, windows);
  }

  public boolean isWhole() {
    return windows.size() == 1;
  }

  public double seconds() {
    return windows.stream().mapToDouble(TimeSpan::seconds).sum();
  }

  /** So long a stretch about a time, moved to lie within the recording. */
  public TimeSpan around(long time, long nanos) {
    long start = Math.max(span.start(), Math.min(time - nanos / 2, span.end() - nanos));
    return new TimeSpan(start, Math.min(span.end(), start + nanos));
  }
}
