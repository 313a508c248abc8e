package headland.simulation.robot;

import headland.core.time.Nanos;
import headland.simulation.Noise;

/**
 * When a sensor measures, what its clock says then, and when the recorder hears of it. Messages are
 * numbered from zero.
 *
 * @param epoch the recorder's time at the start of the run, in nanoseconds
 * @param first the true time of message zero
 * @param clockOffset by how much the sensor's stamps are late
 * @param latency the least time from a measurement to its recording
 */
public record Schedule(
    long epoch,
    double first,
    double period,
    long count,
    double clockOffset,
    double latency,
    Noise noise) {

  /** Delivery varies by up to this share of a period, so messages never overtake each other. */
  private static final double DELIVERY_JITTER = 0.3;

  /** As many messages as fit into a motion. */
  static Schedule over(
      Motion motion,
      long epoch,
      double first,
      double period,
      double clockOffset,
      double latency,
      Noise noise) {
    long count = (long) ((motion.seconds() - first) / period) + 1;
    return new Schedule(epoch, first, period, count, clockOffset, latency, noise.fork("delivery"));
  }

  double seconds(long index) {
    return first + index * period;
  }

  /** What the sensor's clock reads at a true time. */
  long stamp(double seconds) {
    return epoch + Nanos.ofSeconds(seconds + clockOffset);
  }

  public long recordTime(long index) {
    double delay = latency + DELIVERY_JITTER * period * Math.pow(noise.uniform(index), 3);
    return epoch + Nanos.ofSeconds(seconds(index) + delay);
  }
}
