package headland.workflows;

import headland.core.geometry.Vec3;
import headland.formats.trajectory.TrajectoryFile;
import headland.mapping.evaluation.Diagnosis;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.evaluation.LeverArm;
import headland.mapping.evaluation.PoseErrors;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@link EvalWorkflow} read and measured. */
public record EvalResult(
    TrajectoryFile reference,
    TrajectoryFile estimate,
    Evaluation evaluation,
    Diagnosis diagnosis,
    List<String> warnings) {

  /** The result under the keys of {@code headland eval --json}. */
  public Map<String, @Nullable Object> document() {
    Map<String, @Nullable Object> document = new LinkedHashMap<>();
    document.put("reference", describe(reference));
    document.put("estimate", describe(estimate));
    document.put("pairs", evaluation.pairs().size());
    document.put("coverage", evaluation.coverage());
    document.put("association", word(evaluation.settings().association()));
    document.put("alignment", word(evaluation.settings().alignment()));
    document.put("scale", evaluation.referenceFromEstimate().scale());
    document.put(
        "reference_from_estimate",
        Arrays.stream(evaluation.referenceFromEstimate().motion().rows()).boxed().toList());
    document.put("ate", describe(evaluation.ate()));
    document.put("rpe", relativeErrors());
    document.put("lever_arm", diagnosis.leverArm().map(EvalResult::describe).orElse(null));
    document.put("warnings", warnings);
    return document;
  }

  /** A setting as the command line spells it. */
  public static String word(Enum<?> setting) {
    return setting.name().toLowerCase(Locale.ROOT);
  }

  private Map<String, Object> relativeErrors() {
    Map<String, Object> rpe = describe(evaluation.rpe());
    rpe.put("delta", evaluation.settings().deltaMetres());
    rpe.put("segments", evaluation.rpe().translation().count());
    rpe.put("along", word(evaluation.settings().segments()));
    rpe.put("percent", evaluation.rpePercent());
    return rpe;
  }

  private static Map<String, Object> describe(TrajectoryFile file) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("file", file.path());
    keys.put("format", file.format());
    keys.put("poses", file.trajectory().size());
    return keys;
  }

  private static Map<String, Object> describe(LeverArm found) {
    Vec3 arm = found.arm();
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("arm", List.of(arm.x(), arm.y(), arm.z()));
    keys.put("ate_without", found.ateWithout());
    return keys;
  }

  private static Map<String, Object> describe(PoseErrors errors) {
    Map<String, Object> keys = new LinkedHashMap<>(errors.translation().figures());
    keys.put("rotation_degrees", errors.rotationDegrees().figures());
    return keys;
  }
}
