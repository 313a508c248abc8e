package headland.formats.fuzz;

import headland.core.Warnings;
import headland.core.recording.Recording;
import headland.core.time.TimeSpan;
import headland.formats.ListedRecording;
import headland.formats.Recordings;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A target whose input is a recording: it is opened, and all its topics are decoded. */
public interface RecordingTarget extends FuzzTarget {
  @Override
  default void read(Path file) {
    try (Recording recording = Recordings.open(List.of(file), null, 1, new Warnings())) {
      recording.topics().forEach(recording::layout);
      ListedRecording.entriesOf(recording, Set.copyOf(recording.topics()), TimeSpan.ALL);
    }
  }
}
