package headland.cli;

import headland.report.map.Figures;
import headland.workflows.places.PlacesWorkflow.Exported;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    header = "Write the keyframes, for another program to compute descriptors.",
    description =
        "Give places eval the same recording and options, and it uses the same keyframes.",
    footer = {"", "Example:", "  headland places export run.bag -o keyframes"},
    customSynopsis = "headland places export [OPTIONS] INPUT... -o DIR",
    sortOptions = false)
final class PlacesExportCommand implements Runnable {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder for scans/*.pcd and times.txt.")
  private Path folder;

  @Mixin private PlacesOptions options;
  @Mixin private CommonOptions common;

  @Override
  public void run() {
    Exported result = options.run(common, workflow -> workflow.export(options.inputs(), folder));
    common.warn(result.warnings());
    common.print(
        () ->
            Figures.format(
                "Wrote %s to %s",
                Figures.count(result.keyframes(), "keyframe", "keyframes"),
                folder.toAbsolutePath().normalize()),
        result::document);
  }
}
