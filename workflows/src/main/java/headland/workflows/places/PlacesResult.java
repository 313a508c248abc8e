package headland.workflows.places;

import headland.mapping.evaluation.Statistics;
import headland.mapping.recognition.Criterion;
import headland.mapping.recognition.Protocol;
import headland.mapping.recognition.Recall;
import headland.mapping.recognition.Revisits;
import headland.mapping.recognition.Score;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The scores of some recognisers.
 *
 * @param name of the queries' recording
 * @param database its name, if it is another recording
 * @param main the criterion of {@code revisits}, and of the scores by direction
 */
public record PlacesResult(
    String name,
    Optional<String> database,
    Revisits revisits,
    List<Criterion> criteria,
    Criterion main,
    List<Score> scores,
    List<String> warnings) {

  /** What {@code --json} prints. */
  public Map<String, @Nullable Object> document() {
    List<Map<String, Object>> directions = new ArrayList<>();
    for (Score score : scores) {
      for (boolean reversed : List.of(false, true)) {
        Map<String, Object> line =
            line(score, 1, main, reversed ? score.reversed() : score.sameDirection());
        line.put("reversed", reversed);
        directions.add(line);
      }
    }
    Map<String, @Nullable Object> document = new LinkedHashMap<>();
    document.put("input", name);
    document.put("database", database.orElse(null));
    document.put("warm_up", database.isPresent() ? 0 : Protocol.WARM_UP);
    document.put("gap", database.isPresent() ? 0 : Protocol.GAP);
    document.put("statistics", statistics());
    document.put("recall", recall());
    document.put("directions", directions);
    document.put("warnings", warnings);
    return document;
  }

  /** A line for each method, criterion and k. */
  List<Map<String, Object>> recall() {
    List<Map<String, Object>> lines = new ArrayList<>();
    for (Score score : scores) {
      for (Criterion criterion : criteria) {
        for (int k = 1; k <= Protocol.MAX_K; k++) {
          lines.add(line(score, k, criterion, score.by(criterion)));
        }
      }
    }
    return lines;
  }

  private static Map<String, Object> line(Score score, int k, Criterion criterion, Recall recall) {
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("method", score.method());
    line.put("scans", score.scans());
    line.put("k", k);
    line.put("metres", criterion.metres());
    line.put("same_row", criterion.sameRow());
    line.put("value", recall.at(k));
    line.put("queries", recall.queries());
    return line;
  }

  private Map<String, Object> statistics() {
    Statistics distances = revisits.distances();
    Map<String, Object> distance = new LinkedHashMap<>();
    distance.put("min", distances.min());
    distance.put("mean", distances.mean());
    distance.put("median", distances.median());
    distance.put("max", distances.max());
    distance.put("std", distances.std());
    Map<String, Object> statistics = new LinkedHashMap<>();
    statistics.put("frames", revisits.frames());
    statistics.put("rows", revisits.rows());
    statistics.put("queries", revisits.queries());
    statistics.put("loops", revisits.loops());
    statistics.put("loop_ratio", revisits.loopRatio());
    statistics.put("distance", distance);
    return statistics;
  }
}
