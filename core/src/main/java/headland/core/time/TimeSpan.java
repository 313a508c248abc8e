package headland.core.time;

/** The times from {@code start} to {@code end} in nanoseconds, both included. */
public record TimeSpan(long start, long end) {
  /** Every time there is. */
  public static final TimeSpan ALL = new TimeSpan(Long.MIN_VALUE, Long.MAX_VALUE);

  public boolean contains(long time) {
    return start <= time && time <= end;
  }

  public boolean overlaps(TimeSpan other) {
    return start <= other.end && other.start <= end;
  }

  public double seconds() {
    return Nanos.toSeconds(end - start);
  }
}
