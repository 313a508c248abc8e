package headland.cli;

import headland.core.time.TimeWindow;
import picocli.CommandLine.Option;

/** {@code --from} and {@code --to}, for commands that read a recording. A picocli mixin. */
final class WindowOptions {
  @Option(
      names = "--from",
      paramLabel = "SECONDS",
      description = "Start this long after the recording's start.")
  private double fromSeconds = TimeWindow.ALL.fromSeconds();

  @Option(
      names = "--to",
      paramLabel = "SECONDS",
      description = "Stop this long after the recording's start.")
  private double toSeconds = TimeWindow.ALL.toSeconds();

  TimeWindow window() {
    return new TimeWindow(fromSeconds, toSeconds);
  }
}
