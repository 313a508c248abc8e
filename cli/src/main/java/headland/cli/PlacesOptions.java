package headland.cli;

import headland.workflows.places.PlacesWorkflow;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The recording that each action of {@code places} reads, and how. A picocli mixin. */
final class PlacesOptions {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A recording: its file or folder, or the parts of a split one.")
  private List<Path> inputs;

  @Mixin private SensorChoices sensors;
  @Mixin private WindowOptions window;
  @Mixin private ThreadsOption threads;

  private @Nullable ProgressLine stage;

  List<Path> inputs() {
    return inputs;
  }

  /** Runs a job, and shows the progress of each of its stages. */
  <T> T run(CommonOptions common, Function<PlacesWorkflow, T> job) {
    try {
      return job.apply(
          new PlacesWorkflow(
              sensors.options(), window.window(), threads.count(), name -> begin(name, common)));
    } finally {
      if (stage != null) {
        stage.close();
      }
    }
  }

  private ProgressLine begin(String name, CommonOptions common) {
    stage = new ProgressLine(name, common);
    return stage;
  }
}
