package headland.core.clock;

import headland.core.time.Nanos;
import java.util.Locale;
import java.util.Map;

/**
 * How far one sensor's clock is ahead of another's.
 *
 * @param cause the well-known reason for exactly this offset; empty if it is only an estimate
 */
public record ClockOffset(long nanos, String cause) {
  /** Less than this may be latency: a detector's results can be seconds behind their images. */
  public static final long LEAST_NANOS = 5 * Nanos.PER_SECOND / 2;

  /** GPS time is 19 s behind TAI for good, and the last leap second was in 2016. */
  private static final Map<Long, String> SCALES =
      Map.of(37L, "TAI against UTC", 18L, "GPS time against UTC", 19L, "TAI against GPS time");

  private static final long HALF_HOUR_SECONDS = 1800;
  private static final long FURTHEST_ZONE_SECONDS = 14 * 3600;
  private static final long YEAR_NANOS = 365 * 86_400 * Nanos.PER_SECOND;

  /** The known offset that an estimate from record times stands for, or else the estimate. */
  public static ClockOffset near(long estimate) {
    long seconds = Math.round(Nanos.toSeconds(estimate));
    long size = Math.abs(seconds);
    boolean zone = size > 0 && size % HALF_HOUR_SECONDS == 0 && size <= FURTHEST_ZONE_SECONDS;
    String cause = zone ? "a time zone" : SCALES.getOrDefault(size, "");
    return new ClockOffset(cause.isEmpty() ? estimate : seconds * Nanos.PER_SECOND, cause);
  }

  public boolean isExact() {
    return !cause.isEmpty();
  }

  /** Such as "37 s ahead (TAI against UTC)". */
  public String inWords() {
    String size =
        String.format(Locale.ROOT, isExact() ? "%.0f" : "%.3f", Math.abs(Nanos.toSeconds(nanos)));
    String why = Math.abs(nanos) > YEAR_NANOS ? "time since boot against the date" : cause;
    return size + (nanos > 0 ? " s ahead" : " s behind") + (why.isEmpty() ? "" : " (" + why + ")");
  }
}
