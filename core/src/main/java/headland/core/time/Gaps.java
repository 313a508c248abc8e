package headland.core.time;

/** Tells a gap in a sensor's messages from its usual interval. All times are in seconds. */
public final class Gaps {
  /** A missing message doubles an interval; the rest is room for jitter. */
  private static final double MISSING_PERIODS = 1.75;

  /** A shorter pause is a fast sensor's driver sending in bursts, and does no harm. */
  public static final double SHORTEST_SECONDS = 0.05;

  private static final double LONG_SECONDS = 1;
  private static final double LONG_PERIODS = 5;

  private Gaps() {}

  /** Whether at least one message is missing. */
  public static boolean isGap(double interval, double period) {
    return interval > Math.max(SHORTEST_SECONDS, MISSING_PERIODS * period);
  }

  /** Whether so many are that the user should be told. */
  public static boolean isLong(double interval, double period) {
    return interval > Math.max(LONG_SECONDS, LONG_PERIODS * period);
  }
}
