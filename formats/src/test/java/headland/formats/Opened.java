package headland.formats;

import headland.core.Warnings;
import headland.core.message.Message;
import headland.core.recording.Entry;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import java.nio.file.Path;
import java.util.List;

/** All that a user gets from a small recording. */
public record Opened(List<Topic> topics, Rig rig, List<Entry> entries, List<String> warnings) {
  public static Opened of(Path... inputs) {
    Warnings warnings = new Warnings();
    try (Recording recording = Recordings.open(List.of(inputs), warnings)) {
      List<Entry> entries = ListedRecording.entriesOf(recording);
      return new Opened(recording.topics(), recording.rig(), entries, warnings.lines());
    }
  }

  public <T extends Message> List<T> all(Class<T> kind) {
    return entries.stream().map(Entry::message).filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Only the entries of the topics whose names hold {@code part}. */
  public Opened only(String part) {
    return new Opened(
        topics,
        rig,
        entries.stream().filter(e -> e.topic().name().contains(part)).toList(),
        warnings);
  }
}
