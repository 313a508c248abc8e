package headland.workflows;

import java.nio.file.Path;
import java.util.Optional;

/** An earlier result, from which a job takes the robot's poses. */
public sealed interface PoseSource {
  /** The folder that {@link MapWorkflow} wrote for the same recording. */
  record MapFolder(Path folder) implements PoseSource {}

  /**
   * A trajectory in any format that has times.
   *
   * @param frame the one that it follows; empty for base_link or, in a rig without one, the LiDAR
   */
  record PoseFile(Path file, Optional<String> frame) implements PoseSource {}
}
