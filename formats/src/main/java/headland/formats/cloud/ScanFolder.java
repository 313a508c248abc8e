package headland.formats.cloud;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.FolderListing;
import headland.formats.MalformedException;
import headland.formats.Unreadable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A folder with one file for each scan, or one such file, as a recording of one LiDAR. */
public final class ScanFolder implements Recording {
  /** Ten scans a second, the rate at which nearly every LiDAR is run. */
  private static final long DEFAULT_PERIOD = Nanos.PER_SECOND / 10;

  private final Path path;
  private final List<Path> files;
  private final long[] times;
  private final boolean hasOwnTimes;
  private final Topic topic;
  private final int threads;
  private final Warnings warnings;

  /** Takes {@code files} in the order given. They lie in {@code path}, or it is the only one. */
  public ScanFolder(Path path, List<Path> files, int threads, Warnings warnings) {
    this.threads = threads;
    this.path = path;
    this.files = List.copyOf(files);
    this.warnings = warnings;
    List<String> kinds =
        files.stream().map(f -> ScanFormat.of(f).orElseThrow().extension()).distinct().toList();
    if (kinds.size() > 1) {
      throw new InputException(
          path + " holds scans of several kinds " + kinds + ". Keep one kind in the folder.");
    }
    topic = new Topic("scans", kinds.getFirst(), Topic.Sensor.LIDAR, "lidar", files.size());
    boolean isFolder = !files.contains(path);
    Optional<long[]> listed = isFolder ? ScanTimes.find(path, files.size()) : Optional.empty();
    hasOwnTimes = listed.isPresent();
    times = listed.orElse(new long[files.size()]);
    if (isFolder && !hasOwnTimes) {
      Arrays.setAll(times, i -> i * DEFAULT_PERIOD);
      warnings.add(
          "There is no times.txt for " + path + ", so its scans are timed at 10 Hz from 0");
    }
  }

  /** Whether the file is named like a KITTI, PCD, PLY, LAS or LAZ scan. */
  public static boolean isScan(Path file) {
    return ScanFormat.of(file).isPresent();
  }

  /** The scans directly in {@code folder}, in numeric order. Among others, a LAS file is a map. */
  public static List<Path> scansIn(Path folder) {
    List<Path> clouds =
        FolderListing.of(folder).stream()
            .filter(file -> isScan(file) && !Files.isDirectory(file))
            .toList();
    List<Path> scans =
        clouds.stream().filter(file -> !ScanFormat.of(file).orElseThrow().isForMaps()).toList();
    return scans.isEmpty() ? clouds : scans;
  }

  @Override
  public String name() {
    return path.toString();
  }

  @Override
  public List<Topic> topics() {
    return List.of(topic);
  }

  @Override
  public Rig rig() {
    return Rig.EMPTY;
  }

  @Override
  public TimeSpan span() {
    return new TimeSpan(times[0], times[times.length - 1]);
  }

  @Override
  public EntryReader read(Set<Topic> topics, TimeSpan window) {
    return new Reader(topics.contains(topic) ? 0 : files.size(), window);
  }

  @Override
  public void close() {}

  private final class Reader implements EntryReader {
    private final ScanDecoder decoder = new ScanDecoder(name(), warnings);
    private final TimeSpan window;
    private ByteBuffer buffer = ByteBuffer.allocateDirect(0);
    private int next;

    Reader(int first, TimeSpan window) {
      this.next = first;
      this.window = window;
    }

    @Override
    public @Nullable Entry next() {
      while (next < files.size()) {
        int index = next++;
        if (window.contains(times[index])) {
          return new Entry(topic, times[index], scan(files.get(index), times[index]));
        }
      }
      return null;
    }

    private Scan scan(Path file, long time) {
      try {
        PointTable table =
            ScanFormat.of(file).orElseThrow().read(file, () -> load(file), threads, warnings);
        Scan scan = decoder.decode(table, hasOwnTimes ? time : 0);
        return hasOwnTimes ? scan : new Scan(time, scan.points(), scan.ages());
      } catch (MalformedException e) {
        throw e.in(file, "Export that scan again, or remove it and its line of any times.txt.");
      }
    }

    private ByteBuffer load(Path file) {
      try (FileChannel channel = FileChannel.open(file)) {
        int size = PointTable.checkedBytes(channel.size());
        if (size > buffer.capacity()) {
          buffer = ByteBuffer.allocateDirect(size + size / 4);
        }
        buffer.clear().limit(size);
        while (buffer.hasRemaining() && channel.read(buffer) >= 0) {}
        return buffer.flip();
      } catch (IOException e) {
        throw Unreadable.file(file, e);
      }
    }

    @Override
    public void close() {}
  }
}
