package headland.workflows;

import headland.core.Warnings;
import headland.core.clock.RetimedRecording;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.formats.Recordings;
import headland.formats.rig.CalibratedRecording;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Opens a recording as every job reads it: with its rig, and with its times repaired. */
public final class Inputs {
  private Inputs() {}

  /** Reads on the caller's thread alone. */
  public static RetimedRecording open(List<Path> inputs, SensorOptions options, Warnings warnings) {
    return open(inputs, options, 1, warnings);
  }

  /** Times are on the clock of the LiDAR that {@code map} would use with these options. */
  public static RetimedRecording open(
      List<Path> inputs, SensorOptions options, int threads, Warnings warnings) {
    Recording recording = Recordings.open(inputs, options.rig().orElse(null), threads, warnings);
    try {
      return retimed(recording, options, warnings);
    } catch (RuntimeException e) {
      recording.close();
      throw e;
    }
  }

  /** The same for a recording that is open already. */
  public static RetimedRecording of(Recording recording, SensorOptions options, Warnings warnings) {
    Recording calibrated =
        options
            .rig()
            .map(file -> CalibratedRecording.named(recording, file, warnings))
            .orElse(recording);
    return retimed(calibrated, options, warnings);
  }

  private static RetimedRecording retimed(
      Recording source, SensorOptions options, Warnings warnings) {
    Optional<Topic> lidar = new SensorChooser(source, options, new Warnings()).lidar();
    return new RetimedRecording(source, lidar, warnings);
  }
}
