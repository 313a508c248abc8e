package headland.formats.log;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.ros.MessageLog.Channel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Holds that the files which share a LiDAR's topic follow one another. */
final class Seams {
  /** Files of one run meet to within a chunk. More than this is a gap, or the same data twice. */
  static final long SEAM_NANOS = 2 * Nanos.PER_SECOND;

  /** Other topics may be silent for long, or be repeated at the start of every file. */
  private static final Set<String> LIDAR_TYPES =
      Set.of("PointCloud2", "VelodyneScan", "PacketMsg", "CustomMsg");

  private record Part(String file, TimeSpan span) {}

  private Seams() {}

  static void check(Channel channel, List<Connection> connections, Warnings warnings) {
    if (!LIDAR_TYPES.contains(channel.type().substring(channel.type().lastIndexOf('/') + 1))) {
      return;
    }
    Map<String, List<Connection>> byFile = new TreeMap<>();
    for (Connection connection : connections) {
      String file = connection.chunks().getFirst().file().name();
      byFile.computeIfAbsent(file, _ -> new ArrayList<>()).add(connection);
    }
    List<Part> parts = new ArrayList<>();
    byFile.forEach((file, inFile) -> parts.add(new Part(file, Connection.spanOf(inFile))));
    parts.sort(Comparator.comparingLong(part -> part.span.start()));
    for (int i = 1; i < parts.size(); i++) {
      Part before = parts.get(i - 1);
      Part after = parts.get(i);
      String both = before.file + " and " + after.file;
      long gap = after.span.start() - before.span.end();
      if (gap < -SEAM_NANOS || before.span.equals(after.span)) {
        throw new InputException(
            "%s both hold %s for the same time. Name only the files of one run."
                .formatted(both, channel.topic()));
      } else if (gap > SEAM_NANOS) {
        warnings.add(
            "%s stops for %s s between %s: a file is missing, or they are of different runs"
                .formatted(channel.topic(), gap / Nanos.PER_SECOND, both));
      }
    }
  }
}
