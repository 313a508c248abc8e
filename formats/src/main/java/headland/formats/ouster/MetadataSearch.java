package headland.formats.ouster;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.formats.FolderListing;
import headland.formats.MalformedException;
import headland.formats.Unreadable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Finds the metadata that describes a sensor's packets, in the recording or beside it. */
public final class MetadataSearch {
  /** A hundred times the largest real document. */
  private static final long MAX_BYTES = 1 << 20;

  private static final String ADVICE =
      "Put the .json that the driver or ouster-cli saved for this sensor beside the recording, under the recording's name";

  private record Candidate(String source, String json, OusterMetadata metadata) {}

  private final ByteBuffer packet;
  private final int port;
  private final List<Candidate> fitting = new ArrayList<>();
  private String fault = "no Ouster metadata was found";

  /**
   * Prepares one search.
   *
   * @param packet any LiDAR packet of the sensor
   * @param port to which that went; zero if unknown
   */
  public MetadataSearch(ByteBuffer packet, int port) {
    this.packet = packet;
    this.port = port;
  }

  /**
   * The metadata that fits the packet. Files are read only if none of {@code recorded} does. Those
   * named like the recording are preferred, and then those that name the port.
   *
   * @param recorded the texts of the recording's metadata topics, by topic
   * @param recording a file, or the folder of a ROS 2 bag
   * @throws MalformedException with the cause and the remedy, unless exactly one fits
   */
  public OusterMetadata find(Map<String, String> recorded, Path recording) {
    recorded.forEach(this::consider);
    if (fitting.isEmpty()) {
      considerFiles(recording.toAbsolutePath().normalize());
    }
    if (fitting.size() > 1) {
      fault = "the packets fit both " + fitting.get(0).source + " and " + fitting.get(1).source;
    }
    if (fitting.size() != 1) {
      throw new MalformedException(fault + ". " + ADVICE);
    }
    return fitting.getFirst().metadata;
  }

  private void considerFiles(Path recording) {
    Path folder = Files.isDirectory(recording) ? recording : recording.resolveSibling("");
    List<Path> files = new ArrayList<>(FolderListing.of(folder));
    // A ROS 2 bag is a folder, so its metadata may also lie beside that.
    files.add(Path.of(folder + ".json"));
    for (Path file : files) {
      if (file.toString().toLowerCase(Locale.ROOT).endsWith(".json") && Files.isRegularFile(file)) {
        consider(file.toString(), read(file));
      }
    }
    String stem = withoutExtension(recording.toString());
    prefer(candidate -> candidate.source.startsWith(stem));
    prefer(candidate -> port != 0 && candidate.metadata.lidarPort() == port);
    prefer(candidate -> withoutExtension(candidate.source).equals(stem));
    prefer(candidate -> candidate.source.equals(firstWith(candidate.json)));
  }

  private void consider(String source, String json) {
    if (json.length() > MAX_BYTES || !OusterMetadata.isIn(json)) {
      return;
    }
    try {
      OusterMetadata metadata = OusterMetadata.parse(json);
      metadata.requireFit(packet);
      fitting.add(new Candidate(source, json, metadata));
    } catch (MalformedException e) {
      fault = "the Ouster metadata " + source + " cannot be used, since " + e.getMessage();
    }
  }

  /** Copies of one document leave no doubt. */
  private String firstWith(String json) {
    return fitting.stream().filter(each -> each.json.equals(json)).findFirst().orElseThrow().source;
  }

  private void prefer(Predicate<Candidate> better) {
    List<Candidate> preferred = fitting.stream().filter(better).toList();
    if (!preferred.isEmpty()) {
      fitting.retainAll(preferred);
    }
  }

  private static String read(Path file) {
    try {
      return Files.size(file) > MAX_BYTES ? "" : new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw Unreadable.file(file, e);
    }
  }

  private static String withoutExtension(String path) {
    return path.replaceFirst("\\.\\w+$", "");
  }
}
