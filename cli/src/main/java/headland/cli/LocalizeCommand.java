package headland.cli;

import headland.mapping.localization.Fix;
import headland.report.map.Figures;
import headland.workflows.LocalizeResult;
import headland.workflows.LocalizeSettings;
import headland.workflows.LocalizeWorkflow;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "localize",
    header = "Find and track the robot in an earlier map.",
    description =
        "From any start and in any season, without GNSS. While two rows are equally likely, no pose is given.",
    footer = {"", "Example:", "  headland localize october.bag --map farm-map -o october"},
    customSynopsis = "headland localize [OPTIONS] INPUT... --map DIR -o DIR",
    sortOptions = false)
final class LocalizeCommand implements Runnable {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A recording: its file or folder, or the parts of a split one.")
  private List<Path> inputs;

  @Option(
      names = "--map",
      required = true,
      paramLabel = "DIR",
      description = "The output folder of `headland map`.")
  private Path map;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder for the results.")
  private Path folder;

  @Mixin private SensorChoices sensors;
  @Mixin private OdometryOption odometry;
  @Mixin private WindowOptions window;
  @Mixin private ThreadsOption threads;
  @Mixin private CommonOptions common;

  @Override
  public void run() {
    var settings =
        new LocalizeSettings(sensors.options(), odometry.file(), window.window(), threads.count());
    LocalizeResult result;
    try (ProgressLine progress = new ProgressLine("Localising", common)) {
      result = new LocalizeWorkflow(settings, progress).run(inputs, map, folder);
    }
    common.warn(result.warnings());
    common.print(() -> text(result), result::document);
  }

  private String text(LocalizeResult result) {
    String first =
        result.metresToFirst().isPresent()
            ? ", the first after " + Figures.length(result.metresToFirst().getAsDouble())
            : "";
    return String.join(
        "\n",
        Figures.format(
            "Localised %,d of %s%s",
            result.count(Fix.State.LOCALISED),
            Figures.count(result.fixes().size(), "scan", "scans"),
            first),
        Figures.format(
            "No pose   %,d while searching, %,d while places were equally likely",
            result.count(Fix.State.SEARCHING), result.count(Fix.State.AMBIGUOUS)),
        "Results   " + folder.toAbsolutePath().normalize());
  }
}
