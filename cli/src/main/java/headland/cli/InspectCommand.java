package headland.cli;

import headland.workflows.InspectSettings;
import headland.workflows.InspectWorkflow;
import headland.workflows.Inspection;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "inspect",
    header = "Describe a recording, and say what is wrong with it.",
    description =
        "Shows topics, rates, clocks, frames and GNSS, holds the rig against the motion, and ends with what map would use and what to fix.",
    footer = {
      "",
      "Examples:",
      "  headland inspect run.bag",
      "  headland inspect run_*.mcap --full --json"
    },
    customSynopsis = "headland inspect [OPTIONS] INPUT...",
    sortOptions = false)
final class InspectCommand implements Runnable {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A recording: its file or folder, or the parts of a split one.")
  private List<Path> inputs;

  @Option(names = "--full", description = "Read every message (default: the index and a sample).")
  private boolean full;

  @Mixin private SensorChoices sensors;
  @Mixin private WindowOptions window;
  @Mixin private ThreadsOption threads;
  @Mixin private CommonOptions common;

  @Override
  public void run() {
    var settings = new InspectSettings(sensors.options(), window.window(), full, threads.count());
    Inspection found;
    try (ProgressLine progress = new ProgressLine("Reading", common)) {
      found = new InspectWorkflow(settings, progress).run(inputs);
    }
    common.print(new InspectSummary(found)::text, found::document);
  }
}
