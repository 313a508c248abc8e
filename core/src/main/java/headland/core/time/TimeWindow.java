package headland.core.time;

import headland.core.InputException;
import java.util.Locale;

/** The part of a recording that the user wants, in seconds from its start. */
public record TimeWindow(double fromSeconds, double toSeconds) {
  public static final TimeWindow ALL = new TimeWindow(0, Double.POSITIVE_INFINITY);

  public TimeWindow {
    if (!(fromSeconds >= 0 && toSeconds > fromSeconds)) {
      throw new InputException(
          "--from and --to are seconds after the recording's start, with --to the later.");
    }
  }

  /** The times that this window selects from a recording that lasts for {@code whole}. */
  public TimeSpan within(TimeSpan whole) {
    if (fromSeconds > whole.seconds()) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "--from %.1f is past the end: the recording lasts %.1f s, counted from its start.",
              fromSeconds,
              whole.seconds()));
    }
    long end =
        toSeconds >= whole.seconds() ? whole.end() : whole.start() + Nanos.ofSeconds(toSeconds);
    return new TimeSpan(whole.start() + Nanos.ofSeconds(fromSeconds), end);
  }
}
