package headland.formats;

import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.core.time.TimeSpan;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A recording that a test spells out, entry by entry. */
public record ListedRecording(Rig rig, List<Entry> entries) implements Recording {
  /** Every entry of the LiDARs, IMUs, wheels and GNSS of any recording. */
  public static List<Entry> entriesOf(Recording recording) {
    Set<Sensor> kinds = Set.of(Sensor.LIDAR, Sensor.IMU, Sensor.WHEELS, Sensor.GNSS);
    List<Topic> topics =
        recording.topics().stream().filter(t -> kinds.contains(t.sensor())).toList();
    return entriesOf(recording, Set.copyOf(topics), TimeSpan.ALL);
  }

  public static List<Entry> entriesOf(Recording recording, Set<Topic> topics, TimeSpan window) {
    List<Entry> entries = new ArrayList<>();
    try (EntryReader reader = recording.read(topics, window)) {
      for (Entry entry; (entry = reader.next()) != null; ) {
        entries.add(entry);
      }
    }
    return entries;
  }

  @Override
  public String name() {
    return "a listed recording";
  }

  @Override
  public List<Topic> topics() {
    return entries.stream().map(Entry::topic).distinct().toList();
  }

  @Override
  public TimeSpan span() {
    return new TimeSpan(entries.getFirst().recordTime(), entries.getLast().recordTime());
  }

  @Override
  public EntryReader read(Set<Topic> topics, TimeSpan window) {
    Iterator<Entry> chosen =
        entries.stream()
            .filter(entry -> topics.contains(entry.topic()) && window.contains(entry.recordTime()))
            .iterator();
    return new EntryReader() {
      @Override
      public @Nullable Entry next() {
        return chosen.hasNext() ? chosen.next() : null;
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public void close() {}
}
