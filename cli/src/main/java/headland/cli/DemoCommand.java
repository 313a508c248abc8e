package headland.cli;

import headland.workflows.DemoWorkflow;
import headland.workflows.MapResult;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    header = "Simulate a short polytunnel run, map it and score it.",
    description = "Needs no data. Writes the same files as 'map'.",
    footer = {"", "Example:", "  headland demo -o first-map"},
    sortOptions = false,
    abbreviateSynopsis = true)
final class DemoCommand implements Runnable {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "The folder for the results (default: ${DEFAULT-VALUE}).")
  private Path folder = Path.of("headland-demo");

  @Mixin private ThreadsOption threads;
  @Mixin private CommonOptions common;

  @Override
  public void run() {
    MapResult result;
    try (ProgressLine progress = new ProgressLine("Simulating and mapping", common)) {
      result = new DemoWorkflow(threads.count(), progress).run(folder);
    }
    MapSummary.print(result, common);
  }
}
