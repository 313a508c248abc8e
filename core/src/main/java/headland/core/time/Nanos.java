package headland.core.time;

import java.math.BigDecimal;

/** Converts between seconds and the nanoseconds in which all times are held. */
public final class Nanos {
  public static final long PER_SECOND = 1_000_000_000L;

  private Nanos() {}

  /** For durations: a {@code double} holds a calendar time only to a quarter of a microsecond. */
  public static long ofSeconds(double seconds) {
    return Math.round(seconds * PER_SECOND);
  }

  public static double toSeconds(long nanos) {
    return (double) nanos / PER_SECOND;
  }

  /** Seconds with nine decimals, exactly. */
  public static String format(long nanos) {
    return BigDecimal.valueOf(nanos, 9).toPlainString();
  }
}
