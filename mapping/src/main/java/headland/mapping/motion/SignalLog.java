package headland.mapping.motion;

import headland.core.geometry.Vec3;
import headland.core.message.ImuSample;
import headland.core.time.Nanos;
import java.util.ArrayList;
import java.util.List;

/** The readings of a sensor that measures a rate of turn and one other vector. */
public final class SignalLog {
  /** One reading, or the mean of several. */
  public record Reading(long time, Vec3 angular, Vec3 linear) {
    public static Reading of(ImuSample sample) {
      return new Reading(sample.time(), sample.angularVelocity(), sample.acceleration());
    }
  }

  /** Long enough to bridge any gap worth bridging. */
  private static final long RECENT_NANOS = 15 * Nanos.PER_SECOND;

  private final List<Reading> readings = new ArrayList<>();
  private final long memoryNanos;

  private SignalLog(long memoryNanos) {
    this.memoryNanos = memoryNanos;
  }

  public static SignalLog keepingRecent() {
    return new SignalLog(RECENT_NANOS);
  }

  /** A log of at least the last so many nanoseconds. */
  public static SignalLog keeping(long nanos) {
    return new SignalLog(nanos);
  }

  /** Keeps a reading if it is finite and later than the last. */
  public boolean add(Reading reading) {
    boolean usable =
        reading.time > latest() && reading.angular.isFinite() && reading.linear.isFinite();
    if (usable) {
      readings.add(reading);
      if (reading.time - readings.getFirst().time > 2 * memoryNanos) {
        readings.subList(0, indexAt(reading.time - memoryNanos)).clear();
      }
    }
    return usable;
  }

  public boolean isEmpty() {
    return readings.isEmpty();
  }

  public long latest() {
    return readings.isEmpty() ? Long.MIN_VALUE : readings.getLast().time;
  }

  /** Whether no stretch of the interval longer than {@code maxGap} is without a reading. */
  public boolean covers(long from, long to, long maxGap) {
    if (readings.isEmpty()) {
      return false;
    }
    int index = indexAt(from);
    long reached = Math.min(from, readings.get(index).time);
    for (; index < readings.size() && reached < to; index++) {
      if (readings.get(index).time - reached > maxGap) {
        return false;
      }
      reached = readings.get(index).time;
    }
    return to - reached <= maxGap;
  }

  /** The mean between two times in either order, joining readings by lines and holding the ends. */
  public Reading mean(long a, long b) {
    long from = Math.min(a, b);
    long to = Math.max(Math.max(a, b), from + 1);
    Vec3 angular = Vec3.ZERO;
    Vec3 linear = Vec3.ZERO;
    long start = from;
    for (int index = indexAt(from); start < to; ) {
      Reading before = readings.get(index);
      boolean early = start < before.time;
      Reading after = early || index + 1 == readings.size() ? before : readings.get(++index);
      long end = start < after.time ? Math.min(to, after.time) : to;
      double share =
          after.time == before.time
              ? 0
              : (start - before.time + (end - start) / 2.0) / (after.time - before.time);
      double weight = (double) (end - start) / (to - from);
      angular = angular.plus(before.angular.interpolate(after.angular, share).times(weight));
      linear = linear.plus(before.linear.interpolate(after.linear, share).times(weight));
      start = end;
    }
    return new Reading(from + (to - from) / 2, angular, linear);
  }

  /** The last reading at or before the time, else the first. */
  private int indexAt(long time) {
    int low = 0;
    int high = readings.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (readings.get(middle).time <= time) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
