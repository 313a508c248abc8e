package headland.workflows;

import headland.core.Warnings;
import headland.formats.text.TimeColumn;
import headland.formats.trajectory.TrajectoryFile;
import headland.formats.trajectory.TrajectoryFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One of the two trajectories to compare.
 *
 * @param times a file with one time for each pose, which a KITTI file lacks
 */
public record EvalInput(Path file, @Nullable Path times) {
  public EvalInput(Path file) {
    this(file, null);
  }

  TrajectoryFile load(Warnings warnings) {
    TrajectoryFile loaded = TrajectoryFiles.load(file, warnings);
    return times == null ? loaded : loaded.withTimes(TimeColumn.read(times), times);
  }
}
