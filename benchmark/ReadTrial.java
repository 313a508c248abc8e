import headland.core.Warnings;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.Recordings;
import headland.formats.cloud.LasPoints;
import headland.formats.cloud.LasReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Opens INPUT and decodes its scans on THREADS: all, or one second at each of WINDOWS places.
 * Writes how many scans and points to the file RESULT. A LAS or LAZ file is streamed whole.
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
    if (arguments[0].matches(".*\\.la[sz]")) {
      trial.stream(input.getFirst(), threads);
    } else {
      trial.read(input, threads, windows);
    }
    Files.writeString(Path.of(arguments[1]), trial.scans + " " + trial.points);
  }

  private void stream(Path cloud, int threads) {
    try (LasReader reader = LasReader.open(cloud, threads, new Warnings())) {
      for (LasPoints batch; (batch = reader.next()) != null; ) {
        points += batch.size();
      }
    }
  }

  private void read(List<Path> input, int threads, int windows) {
    try (Recording recording = Recordings.open(input, null, threads, new Warnings())) {
      TimeSpan span = recording.span();
      if (windows == 0) {
        read(recording, span);
      }
      for (int i = 0; i < windows; i++) {
        long from = span.start() + (span.end() - span.start()) / windows * i;
        read(recording, new TimeSpan(from, from + Nanos.PER_SECOND));
      }
    }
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
