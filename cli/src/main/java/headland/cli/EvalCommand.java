package headland.cli;

import headland.core.InputException;
import headland.core.time.Nanos;
import headland.mapping.evaluation.Alignment;
import headland.mapping.evaluation.Association;
import headland.mapping.evaluation.EvaluationSettings;
import headland.mapping.evaluation.Segments;
import headland.workflows.EvalFrames;
import headland.workflows.EvalInput;
import headland.workflows.EvalPlot;
import headland.workflows.EvalResult;
import headland.workflows.EvalWorkflow;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "eval",
    header = "Score a trajectory against a reference: ATE and RPE.",
    description = "Reads TUM, KITTI, EuRoC, 'rostopic echo -p' and CSV with a header.",
    footer = {
      "",
      "Example:",
      "  headland eval GT_trajectory.csv run-map/trajectory.tum --plot ate.svg"
    },
    sortOptions = false,
    abbreviateSynopsis = true)
final class EvalCommand implements Runnable {
  /** Enough to bring a clock that counts from boot to the calendar. */
  private static final double MAX_OFFSET_SECONDS = 4e9;

  @Parameters(index = "0", paramLabel = "REFERENCE", description = "The true trajectory.")
  private Path reference;

  @Parameters(index = "1", paramLabel = "ESTIMATE", description = "The trajectory to score.")
  private Path estimate;

  @Option(
      names = "--align",
      paramLabel = "HOW",
      description = "se3 (default), sim3, yaw, origin or none.")
  private Alignment alignment = EvaluationSettings.DEFAULT.alignment();

  @Option(
      names = "--delta",
      paramLabel = "METRES",
      description = "Length of the RPE's segments (default 10).")
  private double deltaMetres = EvaluationSettings.DEFAULT.deltaMetres();

  @Option(
      names = "--segments-along",
      paramLabel = "WHICH",
      description = "estimate (default, as evo) or reference (to compare methods).")
  private Segments segments = EvaluationSettings.DEFAULT.segments();

  @Option(
      names = "--associate",
      paramLabel = "HOW",
      description = "interpolate (default) or nearest (within 10 ms, as evo).")
  private Association association = EvaluationSettings.DEFAULT.association();

  @Option(
      names = "--time-offset",
      paramLabel = "SECONDS",
      description = "Add this to the estimate's times.")
  private double offsetSeconds;

  @Option(
      names = "--reference-times",
      paramLabel = "FILE",
      description = "Times for a KITTI reference.")
  private @Nullable Path referenceTimes;

  @Option(
      names = "--estimate-times",
      paramLabel = "FILE",
      description = "Times for a KITTI estimate.")
  private @Nullable Path estimateTimes;

  @Option(
      names = "--rig",
      paramLabel = "FILE",
      description = "Calibration, when the two follow different sensors.")
  private @Nullable Path rig;

  @Option(
      names = "--reference-frame",
      paramLabel = "NAME",
      description = "The rig's frame that the reference follows.")
  private @Nullable String referenceFrame;

  @Option(
      names = "--estimate-frame",
      paramLabel = "NAME",
      description = "The rig's frame that the estimate follows.")
  private @Nullable String estimateFrame;

  @Option(names = "--plot", paramLabel = "FILE.svg", description = "Draw the paths and the error.")
  private @Nullable Path plotFile;

  @Mixin private CommonOptions common;

  @Override
  public void run() {
    Optional<EvalPlot> plot = Optional.ofNullable(plotFile).map(EvalPlot::new);
    EvalResult result =
        new EvalWorkflow(
                new EvalInput(reference, referenceTimes),
                new EvalInput(estimate, estimateTimes),
                new EvaluationSettings(association, alignment, deltaMetres, segments),
                timeOffset(),
                frames())
            .run();
    plot.ifPresent(picture -> picture.write(result.evaluation()));
    common.print(() -> EvalSummary.text(result), result::document);
    common.warn(result.warnings());
  }

  private long timeOffset() {
    if (!(Math.abs(offsetSeconds) < MAX_OFFSET_SECONDS)) {
      throw new InputException(
          "--time-offset is in seconds, and " + offsetSeconds + " is too many.");
    }
    return Nanos.ofSeconds(offsetSeconds);
  }

  private @Nullable EvalFrames frames() {
    if (rig != null && referenceFrame != null && estimateFrame != null) {
      return new EvalFrames(rig, referenceFrame, estimateFrame);
    }
    if (rig != null || referenceFrame != null || estimateFrame != null) {
      throw new InputException(
          "--rig, --reference-frame and --estimate-frame go together. Give all three.");
    }
    return null;
  }
}
