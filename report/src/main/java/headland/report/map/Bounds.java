package headland.report.map;

import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * For each scan, the 95% bound in metres on the drift over the last 10 m and the last 100 m of
 * path. NaN until the path is that long.
 */
public record Bounds(double[] over10, double[] over100) {
  /** The median of one of the two, if the path was long enough to have any. */
  public static OptionalDouble typical(double[] bounds) {
    double[] sorted = Arrays.stream(bounds).filter(Double::isFinite).sorted().toArray();
    return sorted.length == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(sorted[sorted.length / 2]);
  }
}
