package headland.workflows;

import headland.core.time.TimeWindow;
import headland.formats.cloud.ScanFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a user may choose about an export.
 *
 * @param topics names, patterns with {@code *}, or kinds such as {@code imu}; empty for all
 * @param lead the LiDAR or camera whose messages are the frames; empty to have it chosen
 * @param rig a calibration file, which beats the recording's own transforms
 * @param poses empty for none or, if scans are deskewed, to map the recording
 * @param threads which changes the speed and never the result
 */
public record ExportSettings(
    List<String> topics,
    Optional<String> lead,
    Optional<Path> rig,
    TimeWindow window,
    ScanFile scanFormat,
    boolean deskew,
    Optional<PoseSource> poses,
    int threads) {

  /** Every topic of the whole recording, with scans as measured in KITTI's format. */
  public static final ExportSettings DEFAULT =
      new ExportSettings(
          List.of(),
          Optional.empty(),
          Optional.empty(),
          TimeWindow.ALL,
          ScanFile.BIN,
          false,
          Optional.empty(),
          Runtime.getRuntime().availableProcessors());

  public ExportSettings {
    topics = List.copyOf(topics);
  }

  /** As {@code map} would choose them, so that its poses are on the same clock. */
  SensorOptions sensors() {
    return new SensorOptions(Map.of(), rig, Set.of());
  }

  public ExportSettings withTopics(String... others) {
    return new ExportSettings(
        List.of(others), lead, rig, window, scanFormat, deskew, poses, threads);
  }

  public ExportSettings withPoses(PoseSource other) {
    return new ExportSettings(
        topics, lead, rig, window, scanFormat, deskew, Optional.of(other), threads);
  }

  public ExportSettings deskewed() {
    return new ExportSettings(topics, lead, rig, window, scanFormat, true, poses, threads);
  }
}
