package headland.cli;

import static headland.report.map.Figures.count;
import static headland.report.map.Figures.format;

import headland.workflows.places.TrainingResult;
import java.nio.file.Path;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "train",
    header = "Train PointNetPGAP on a recording with true poses.",
    description = "Its first use fetches PyTorch from Maven Central, about 120 MB.",
    footer = {
      "",
      "Example:",
      "  headland places train run.bag --truth truth.tum --rows rows.csv -o farm.model"
    },
    customSynopsis = "headland places train [OPTIONS] INPUT... --truth TUM -o FILE",
    sortOptions = false)
final class PlacesTrainCommand implements Runnable {
  @Mixin private TruthOptions truth;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The model, for places eval --model.")
  private Path file;

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "Batches to learn from (default: ${DEFAULT-VALUE}).")
  private int steps = 2000;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of every random choice (default: ${DEFAULT-VALUE}).")
  private int seed = 1;

  @Mixin private PlacesOptions options;
  @Mixin private CommonOptions common;

  @Override
  public void run() {
    TrainingResult result =
        options.run(
            common, workflow -> workflow.train(truth.of(options.inputs()), steps, seed, file));
    common.warn(result.warnings());
    common.print(() -> summary(result), result::document);
  }

  private String summary(TrainingResult result) {
    return String.join(
        "\n",
        format(
            "Trained %s on %s in %s",
            result.trained().model().network(),
            count(result.keyframes(), "keyframe", "keyframes"),
            count(steps, "step", "steps")),
        "Loss      "
            + result.losses().stream()
                .map(loss -> format("%.3f", loss))
                .collect(Collectors.joining(" ")),
        "Written   " + file.toAbsolutePath().normalize());
  }
}
