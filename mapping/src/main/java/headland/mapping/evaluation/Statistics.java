package headland.mapping.evaluation;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** A summary of errors. With no errors, every figure is NaN. */
public record Statistics(
    int count, double rmse, double mean, double median, double std, double min, double max) {

  public static Statistics of(double[] errors) {
    int count = errors.length;
    if (count == 0) {
      double none = Double.NaN;
      return new Statistics(0, none, none, none, none, none, none);
    }
    double[] sorted = errors.clone();
    Arrays.sort(sorted);
    double sum = 0;
    for (double error : sorted) {
      sum += error;
    }
    double mean = sum / count;
    return new Statistics(
        count,
        rootMeanSquare(sorted, 0),
        mean,
        (sorted[(count - 1) / 2] + sorted[count / 2]) / 2,
        rootMeanSquare(sorted, mean),
        sorted[0],
        sorted[count - 1]);
  }

  /** The figures under their usual names, the RMSE first. */
  public Map<String, Double> figures() {
    Map<String, Double> figures = new LinkedHashMap<>();
    figures.put("rmse", rmse);
    figures.put("mean", mean);
    figures.put("median", median);
    figures.put("std", std);
    figures.put("min", min);
    figures.put("max", max);
    return figures;
  }

  /** The same errors in another unit. */
  Statistics times(double factor) {
    return new Statistics(
        count,
        rmse * factor,
        mean * factor,
        median * factor,
        std * factor,
        min * factor,
        max * factor);
  }

  private static double rootMeanSquare(double[] values, double about) {
    double sum = 0;
    for (double value : values) {
      sum += (value - about) * (value - about);
    }
    return Math.sqrt(sum / values.length);
  }
}
