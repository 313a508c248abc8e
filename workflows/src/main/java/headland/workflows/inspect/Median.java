package headland.workflows.inspect;

import java.util.stream.DoubleStream;

/** The middle value, which a few wild ones do not move. */
final class Median {
  private Median() {}

  /** NaN if there are none. */
  static double of(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return sorted.length == 0 ? Double.NaN : sorted[(sorted.length - 1) / 2];
  }
}
