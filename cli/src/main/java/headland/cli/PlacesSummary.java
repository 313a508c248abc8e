package headland.cli;

import static headland.report.map.Figures.format;

import headland.mapping.evaluation.Statistics;
import headland.mapping.recognition.Criterion;
import headland.mapping.recognition.Protocol;
import headland.mapping.recognition.Recall;
import headland.mapping.recognition.Revisits;
import headland.mapping.recognition.Score;
import headland.workflows.places.PlacesResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tables that {@code places eval} prints. */
final class PlacesSummary {
  private static final List<Integer> KS = List.of(1, 5, 10, Protocol.MAX_K);

  private PlacesSummary() {}

  static String text(PlacesResult result, Optional<Path> folder) {
    List<String> lines = new ArrayList<>();
    lines.add(
        result.name()
            + " against "
            + result
                .database()
                .orElse(format("itself (warm-up %d, gap %d)", Protocol.WARM_UP, Protocol.GAP)));
    lines.add("\nNearest true match " + words(result.main()) + ", in metres");
    lines.addAll(statistics(result.revisits()));
    for (boolean single : List.of(true, false)) {
      List<Score> scores =
          result.scores().stream().filter(score -> (score.scans() == 1) == single).toList();
      if (!scores.isEmpty()) {
        lines.add(single ? "\nRecall from a single scan" : "\nRecall from a sequence");
        lines.addAll(recalls(scores, result));
      }
    }
    lines.add("");
    lines.add(
        folder
            .map(path -> "Curves and table: " + path.toAbsolutePath().normalize())
            .orElse("For the curves, give -o DIR."));
    return String.join("\n", lines);
  }

  private static List<String> statistics(Revisits revisits) {
    Statistics metres = revisits.distances();
    List<String> cells = new ArrayList<>();
    Stream.of(revisits.frames(), revisits.rows(), revisits.queries(), revisits.loops())
        .forEach(count -> cells.add(format("%,d", count)));
    cells.add(format("%.0f%%", 100 * revisits.loopRatio()));
    Stream.of(metres.min(), metres.mean(), metres.median(), metres.max(), metres.std())
        .forEach(value -> cells.add(format("%.3f", value)));
    return Columns.of(
        0,
        List.of(
            List.of(
                "Frames", "Rows", "Queries", "Loops", "Ratio", "Min", "Mean", "Median", "Max",
                "Std"),
            cells));
  }

  private static List<String> recalls(List<Score> scores, PlacesResult result) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("Method", "Right if", "Queries", k -> "@" + k));
    for (Score score : scores) {
      String name =
          score.scans() == 1
              ? score.method()
              : format("%s (%d scans)", score.method(), score.scans());
      for (Criterion criterion : result.criteria()) {
        rows.add(row(name, words(criterion), score.by(criterion)));
        name = "";
        if (criterion.equals(result.main())) {
          rows.add(row("", "  same direction", score.sameDirection()));
          rows.add(row("", "  reversed", score.reversed()));
        }
      }
    }
    return Columns.of(2, rows);
  }

  private static List<String> row(String method, String rule, Recall recall) {
    return row(
        method,
        rule,
        format("%,d", recall.queries()),
        k -> recall.queries() == 0 ? "-" : format("%.3f", recall.at(k)));
  }

  private static List<String> row(
      String method, String rule, String queries, Function<Integer, String> cell) {
    return Stream.concat(Stream.of(method, rule, queries), KS.stream().map(cell)).toList();
  }

  private static String words(Criterion criterion) {
    return "within " + criterion.metres() + (criterion.sameRow() ? " m in the same row" : " m");
  }
}
