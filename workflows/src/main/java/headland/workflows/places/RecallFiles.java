package headland.workflows.places;

import headland.formats.csv.CsvFile;
import headland.mapping.recognition.Criterion;
import headland.mapping.recognition.Protocol;
import headland.mapping.recognition.Score;
import headland.report.map.Figures;
import headland.report.plot.Chart;
import headland.report.plot.Colour;
import headland.report.plot.Series;
import headland.workflows.OutputFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Recall against k, as a table and as curves. */
final class RecallFiles {
  private static final String TABLE = "recall.csv";
  private static final String CURVES = "recall.svg";
  static final List<String> NAMES = List.of(TABLE, CURVES);
  private static final List<Colour> COLOURS = List.of(Colour.values());

  private RecallFiles() {}

  static void write(PlacesResult result, OutputFolder output) {
    List<Map<String, Object>> lines = result.recall();
    try (CsvFile table = new CsvFile(output.file(TABLE), List.copyOf(lines.getFirst().keySet()))) {
      lines.forEach(line -> table.add(line.values().stream().map(Object::toString).toList()));
      Files.writeString(output.file(CURVES), Chart.svg(charts(result)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The main criterion first, and single scans apart from sequences. */
  private static List<Chart> charts(PlacesResult result) {
    List<Criterion> criteria = new ArrayList<>(result.criteria());
    criteria.remove(result.main());
    criteria.addFirst(result.main());
    List<Chart> charts = new ArrayList<>();
    for (Criterion criterion : criteria) {
      for (boolean single : List.of(true, false)) {
        List<Series> curves =
            IntStream.range(0, result.scores().size())
                .filter(i -> (result.scores().get(i).scans() == 1) == single)
                .mapToObj(i -> curve(result.scores().get(i), criterion, i))
                .toList();
        String title =
            Figures.format(
                "%s, within %d m, in %s row",
                single ? "Single scans" : "Sequences",
                criterion.metres(),
                criterion.sameRow() ? "the same" : "any");
        if (!curves.isEmpty()) {
          charts.add(
              new Chart(
                  title, "candidates (k)", "recall@k", Chart.Scale.FROM_ZERO, curves, List.of()));
        }
      }
    }
    return charts;
  }

  private static Series curve(Score score, Criterion criterion, int number) {
    double[] ks = IntStream.rangeClosed(1, Protocol.MAX_K).asDoubleStream().toArray();
    double[] recalls = Arrays.stream(ks).map(k -> score.by(criterion).at((int) k)).toArray();
    return new Series(score.method(), COLOURS.get(number % COLOURS.size()), ks, recalls);
  }
}
