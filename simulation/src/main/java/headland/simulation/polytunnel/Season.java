package headland.simulation.polytunnel;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.concurrent.TimeUnit;

/** The time of year, which sets how much foliage there is and how far the sides are rolled up. */
public enum Season {
  FEBRUARY(2, 0, 0.2),
  APRIL(4, 0.35, 0.2),
  JUNE(6, 0.8, 1.0),
  AUGUST(8, 1, 1.0),
  OCTOBER(10, 0.6, 0.2);

  private final int month;
  private final double growth;
  private final double hem;

  Season(int month, double growth, double hem) {
    this.month = month;
    this.growth = growth;
    this.hem = hem;
  }

  /** From 0 when dormant to 1 in full leaf. */
  double growth() {
    return growth;
  }

  /** The height of the film's lower edge. */
  double hem() {
    return hem;
  }

  /** When a run starts, in nanoseconds: mid-morning in the middle of the month. */
  long epoch() {
    return TimeUnit.SECONDS.toNanos(
        LocalDate.of(2026, month, 15).atTime(10, 0).toEpochSecond(ZoneOffset.UTC));
  }
}
