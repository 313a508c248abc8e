package headland.cli;

import headland.workflows.places.PlacesInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where the robot of a recording truly was. A picocli mixin. */
final class TruthOptions {
  @Option(
      names = "--truth",
      required = true,
      paramLabel = "TUM",
      description = "The true trajectory, in any format that eval reads.")
  private Path truth;

  @Option(
      names = "--rows",
      paramLabel = "CSV",
      description = "Lines of time,row, with -1 outside rows.")
  private @Nullable Path rows;

  PlacesInput of(List<Path> recording) {
    return new PlacesInput(recording, truth, Optional.ofNullable(rows));
  }
}
