package headland.workflows;

import headland.core.InputException;
import headland.core.geometry.Trajectory;
import headland.core.time.Nanos;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.evaluation.PosePairs;
import headland.report.plot.Chart;
import headland.report.plot.Colour;
import headland.report.plot.Series;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A picture of an evaluation: the two paths after alignment, and the error over time. */
public record EvalPlot(Path file) {
  public EvalPlot {
    // The ending also keeps a slip of the arguments from overwriting a trajectory.
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
      throw new InputException(file + ": the plot is an SVG picture. End its name with .svg.");
    }
  }

  public void write(Evaluation evaluation) {
    String picture = Chart.svg(List.of(paths(evaluation), errors(evaluation)));
    try {
      Files.writeString(file, picture);
    } catch (IOException e) {
      throw new InputException(
          "Cannot write " + file + ". Choose a folder that exists and may be written to.", e);
    }
  }

  private static Chart paths(Evaluation evaluation) {
    PosePairs pairs = evaluation.pairs();
    // Seen along the axis of least travel, since a camera's world has y, not z, upright.
    int flattest =
        Stream.of(2, 1, 0)
            .min(Comparator.comparingDouble(axis -> extent(pairs.reference(), axis)))
            .orElseThrow();
    int across = flattest == 0 ? 1 : 0;
    int up = flattest == 2 ? 1 : 2;
    return new Chart(
        "Paths, alignment " + EvalResult.word(evaluation.settings().alignment()),
        "xyz".charAt(across) + " (m)",
        "xyz".charAt(up) + " (m)",
        Chart.Scale.EQUAL,
        new Series(
            "reference",
            Colour.GREY,
            along(pairs.reference(), across),
            along(pairs.reference(), up)),
        new Series(
            "estimate", Colour.BLUE, along(pairs.estimate(), across), along(pairs.estimate(), up)));
  }

  private static Chart errors(Evaluation evaluation) {
    Trajectory reference = evaluation.pairs().reference();
    double[] seconds =
        reference.poses().stream()
            .mapToDouble(p -> Nanos.toSeconds(p.time() - reference.time(0)))
            .toArray();
    double rmse = evaluation.ate().translation().rmse();
    return new Chart(
        String.format(Locale.ROOT, "ATE: RMSE %.4f m over %d pairs", rmse, seconds.length),
        "time since the first pair (s)",
        "error (m)",
        Chart.Scale.FROM_ZERO,
        new Series("error", Colour.BLUE, seconds, evaluation.pairs().distances()),
        new Series(
            "RMSE",
            Colour.AMBER,
            new double[] {0, reference.span().seconds()},
            new double[] {rmse, rmse}));
  }

  private static double[] along(Trajectory trajectory, int axis) {
    return trajectory.poses().stream().mapToDouble(p -> p.pose().translation().get(axis)).toArray();
  }

  private static double extent(Trajectory trajectory, int axis) {
    DoubleSummaryStatistics values = Arrays.stream(along(trajectory, axis)).summaryStatistics();
    return values.getMax() - values.getMin();
  }
}
