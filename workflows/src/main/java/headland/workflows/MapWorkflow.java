package headland.workflows;

import headland.core.clock.RetimedRecording;
import headland.core.recording.Recording;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * Turns a recording into a trajectory, a map and a report.
 *
 * {@snippet :
 * MapResult result = new MapWorkflow(MapSettings.DEFAULT).run(List.of(bag), folder);
 * Trajectory path = result.trajectory();
 * }
 *
 * @param progress hears, on the caller's thread, the share of the recording that has been read
 */
public record MapWorkflow(MapSettings settings, DoubleConsumer progress) {

  public MapWorkflow(MapSettings settings) {
    this(settings, _ -> {});
  }

  /** Maps a recording in any container: one file or folder, or the parts of a split one. */
  public MapResult run(List<Path> inputs, Path folder) {
    MapJob job = new MapJob(settings, progress);
    // One thread is the odometry's.
    int readers = Math.max(1, settings.threads() - 1);
    try (RetimedRecording recording =
        Inputs.open(inputs, settings.sensors(), readers, job.warnings())) {
      return job.run(recording, subject(recording), folder);
    }
  }

  /** Maps any recording, and leaves it open. */
  public MapResult run(Recording recording, Path folder) {
    MapJob job = new MapJob(settings, progress);
    return job.run(
        Inputs.of(recording, settings.sensors(), job.warnings()), subject(recording), folder);
  }

  private static MapJob.Subject subject(Recording recording) {
    return new MapJob.Subject("map", recording.name(), Optional.empty());
  }
}
