package headland.workflows.places;

import headland.core.places.DescriptorNetwork.Schedule;
import headland.core.places.DescriptorNetwork.Trained;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How a training went. */
public record TrainingResult(
    int keyframes, Schedule schedule, Trained trained, List<String> warnings) {
  private static final int STAGES = 10;

  /** The mean loss in each tenth of the steps. */
  public List<Double> losses() {
    double[] all = trained.losses();
    int stages = Math.min(STAGES, all.length);
    return IntStream.range(0, stages)
        .mapToObj(i -> Arrays.stream(all, i * all.length / stages, (i + 1) * all.length / stages))
        .map(stage -> stage.average().orElseThrow())
        .toList();
  }

  /** What {@code --json} prints. */
  public Map<String, Object> document() {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("method", trained.model().network());
    document.put("keyframes", keyframes);
    document.put("steps", schedule.steps());
    document.put("seed", schedule.seed());
    document.put("radius", trained.model().radiusMetres());
    document.put("losses", losses());
    document.put("warnings", warnings);
    return document;
  }
}
