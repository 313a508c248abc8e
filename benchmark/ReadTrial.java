import headland.core.Warnings;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.Recordings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Opens INPUT and decodes its scans on THREADS: all, or one second at each of WINDOWS places.
 * Writes how many scans and points to the file RESULT.
 */
final class ReadTrial {
  private long scans;
  private long points;

  private ReadTrial() {}

  static void main(String[] arguments) throws IOException {
    List<Path> input = List.of(Path.of(arguments[0]));
    int threads = Integer.parseInt(arguments[2]);
    int windows = arguments.length > 3 ? Integer.parseInt(arguments[3]) : 0;
    ReadTrial trial = new ReadTrial();
    try (Recording recording = Recordings.open(input, null, threads, new Warnings())) {
      TimeSpan span = recording.span();
      if (windows == 0) {
        trial.read(recording, span);
      }
      for (int i = 0; i < windows; i++) {
        long from = span.start() + (span.end() - span.start()) / windows * i;
        trial.read(recording, new TimeSpan(from, from + Nanos.PER_SECOND));
      }
    }
    Files.writeString(Path.of(arguments[1]), trial.scans + " " + trial.points);
  }

  private void read(Recording recording, TimeSpan window) {
    List<Topic> lidars =
        recording.topics().stream().filter(topic -> topic.sensor() == Topic.Sensor.LIDAR).toList();
    try (EntryReader entries = recording.read(Set.copyOf(lidars), window)) {
      for (Entry entry; (entry = entries.next()) != null; ) {
        scans++;
        points += ((Scan) entry.message()).points().size();
      }
    }
  }
}
