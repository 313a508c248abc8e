package headland.formats.cloud;

import headland.core.time.Nanos;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What the numbers in one sweep's time field mean. Vendors disagree on the unit and on the zero,
 * and no message declares either, so both are found from the values.
 *
 * @param first the earliest value of the field, in {@code unit}, as is {@code last}
 */
record SweepClock(PointField field, Unit unit, double first, double last) {
  /** No LiDAR turns slower than once a second. */
  static final double MAX_SWEEP_SECONDS = 2;

  /** Three times the rate of the fastest LiDAR: it bounds how short a sweep can be. */
  private static final double MAX_POINTS_PER_SECOND = 2e7;

  enum Unit {
    SECONDS(1_000_000_000),
    MILLISECONDS(1_000_000),
    MICROSECONDS(1_000),
    NANOSECONDS(1);

    private final long nanos;

    Unit(long nanos) {
      this.nanos = nanos;
    }

    double seconds() {
      return Nanos.toSeconds(nanos);
    }

    /** Keeps the fraction of a calendar time, which a product of doubles would round away. */
    long toNanos(double value) {
      double whole = Math.floor(value);
      return Math.round(whole) * nanos + Math.round((value - whole) * nanos);
    }
  }

  /** The clock in whose unit the sweep lasts as long as a LiDAR's can, if there is one. */
  static Optional<SweepClock> of(PointField field, double first, double last, int points) {
    List<Unit> units = List.of(Unit.values());
    for (Unit unit : field.type().isInteger() ? units.reversed() : units) {
      double seconds = (last - first) * unit.seconds();
      if (points / MAX_POINTS_PER_SECOND <= seconds && seconds <= MAX_SWEEP_SECONDS) {
        return Optional.of(new SweepClock(field, unit, first, last));
      }
    }
    return Optional.empty();
  }

  /** Whether some vendor's driver is known to use this unit. */
  boolean hasUsualUnit() {
    return unit == Unit.NANOSECONDS || (unit == Unit.SECONDS && !field.type().isInteger());
  }

  /** Whether the values are times on a clock that is not the stamp's. */
  boolean disagreesWith(long stamp) {
    return stamp != 0 && Math.min(secondsFrom(0), secondsFrom(stamp)) > MAX_SWEEP_SECONDS;
  }

  /** The time of the last point. */
  long end(long stamp) {
    if (disagreesWith(stamp)) {
      return stamp + unit.toNanos(last - first);
    }
    return unit.toNanos(last) + (isAbsolute(stamp) ? 0 : stamp);
  }

  /** The unit and the zero, in words for the user. */
  String meaning(long stamp) {
    String units = unit.name().toLowerCase(Locale.ROOT);
    if (disagreesWith(stamp)) {
      return units + " on another clock than the stamp's";
    }
    return isAbsolute(stamp)
        ? "absolute " + units
        : units + (first + last < 0 ? " before" : " after") + " the stamp";
  }

  /** Just after a clock's zero both readings fit; only eight bytes are ever used for a date. */
  private boolean isAbsolute(long stamp) {
    return secondsFrom(0) > MAX_SWEEP_SECONDS
        || (field.type().bytes() == Long.BYTES && secondsFrom(stamp) < secondsFrom(0));
  }

  private double secondsFrom(long time) {
    double seconds = Nanos.toSeconds(time);
    return Math.max(0, Math.max(first * unit.seconds() - seconds, seconds - last * unit.seconds()));
  }
}
