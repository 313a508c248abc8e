package headland.formats.rig;

import headland.core.Warnings;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.WrappedRecording;
import headland.core.rig.Rig;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/** A recording whose own rig is overruled and completed by a calibration file. */
public final class CalibratedRecording implements WrappedRecording {
  private final Recording recording;
  private final Rig rig;

  private CalibratedRecording(Recording recording, CalibrationFile file, Warnings warnings) {
    this.recording = recording;
    this.rig = RigMerger.merge(file, recording.rig(), recording.topics(), warnings);
  }

  /** With a file that the user named, which must hold a transform. */
  public static Recording named(Recording recording, Path file, Warnings warnings) {
    return new CalibratedRecording(recording, RigFiles.required(read(file, recording)), warnings);
  }

  /** With a file that lay beside the recording, and may be about something else. */
  public static Recording found(Recording recording, Path file, Warnings warnings) {
    CalibrationFile calibration = read(file, recording);
    if (calibration.rig().links().isEmpty()) {
      warnings.add(file + " has no transform between two frames, and was not used");
      return recording;
    }
    return new CalibratedRecording(recording, calibration, warnings);
  }

  private static CalibrationFile read(Path file, Recording recording) {
    Set<String> frames = new TreeSet<>(recording.rig().frames());
    for (Topic topic : recording.topics()) {
      frames.add(topic.frame());
    }
    return CalibrationFile.read(file, frames);
  }

  @Override
  public Recording source() {
    return recording;
  }

  @Override
  public Rig rig() {
    return rig;
  }
}
