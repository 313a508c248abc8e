package headland.report.plot;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The values that a chart shows in one direction, from {@code low} to a greater {@code high}. */
public record Axis(double low, double high) {
  /** The axis that holds these values, given some length if they have none. */
  static Axis covering(DoubleSummaryStatistics values) {
    if (values.getCount() == 0) {
      return new Axis(0, 1);
    }
    double low = values.getMin();
    return new Axis(low, values.getMax() > low ? values.getMax() : low + 1);
  }

  /** The largest of 1, 2 or 5 times a power of ten that does not exceed {@code limit}. */
  public static BigDecimal roundStep(double limit) {
    int exponent = (int) Math.floor(Math.log10(limit));
    double leading = limit / Math.pow(10, exponent);
    return BigDecimal.valueOf(leading >= 5 ? 5 : leading >= 2 ? 2 : 1, -exponent);
  }

  public double length() {
    return high - low;
  }

  /** Where a value lies: 0 at the low end, 1 at the high end. */
  public double share(double value) {
    return (value - low) / length();
  }

  /** The axis of another length about the same middle. */
  public Axis resized(double length) {
    return new Axis((low + high - length) / 2, (low + high + length) / 2);
  }

  /** The multiples of {@code step} on this axis, as exact decimals. */
  List<BigDecimal> ticks(BigDecimal step) {
    List<BigDecimal> ticks = new ArrayList<>();
    long last = (long) Math.floor(high / step.doubleValue());
    for (long i = (long) Math.ceil(low / step.doubleValue()); i <= last; i++) {
      ticks.add(step.multiply(BigDecimal.valueOf(i)));
    }
    return ticks;
  }
}
