package headland.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that gives a motion prior. A picocli mixin. */
final class OdometryOption {
  @Option(
      names = "--odometry",
      paramLabel = "FILE",
      description = "Another system's trajectory, as the motion prior.")
  private @Nullable Path file;

  Optional<Path> file() {
    return Optional.ofNullable(file);
  }
}
