package headland.formats.bag;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.bag.BagFile.Chunk;
import headland.formats.bag.BagFile.Connection;
import headland.formats.ros.MessageLog;
import headland.formats.ros.RosType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One bag, or the several into which a recording was split, as one log. */
public final class BagSet implements MessageLog {

  /** Bags of one run meet to within a chunk. More than this is a gap, or the same data twice. */
  private static final long SEAM_NANOS = 2 * Nanos.PER_SECOND;

  private final List<BagFile> files;
  private final Map<Channel, List<Connection>> connections = new LinkedHashMap<>();
  private final TimeSpan span;

  private BagSet(List<BagFile> files, Warnings warnings) {
    this.files = files;
    Map<String, List<Connection>> byChannel = new TreeMap<>();
    for (BagFile file : files) {
      for (Connection connection : file.connections().values()) {
        if (connection.messages > 0) {
          String key = connection.topic + " " + connection.type;
          byChannel.putIfAbsent(key, new ArrayList<>());
          byChannel.get(key).add(connection);
        }
      }
    }
    if (byChannel.isEmpty()) {
      throw new InputException(name() + " holds no messages. Give a bag with a LiDAR in it.");
    }
    for (List<Connection> group : byChannel.values()) {
      long messages = 0;
      for (Connection connection : group) {
        messages += connection.messages;
      }
      Connection first = group.getFirst();
      Channel channel =
          new Channel(first.topic, first.type, Encoding.ROS1, first.definition, messages);
      connections.put(channel, group);
      if (files.size() > 1 && channel.type().equals(RosType.POINT_CLOUD.typeName())) {
        checkSeams(group, warnings);
      }
    }
    span = spanOf(byChannel.values().stream().flatMap(List::stream).toList());
  }

  /** Opens the bags, which may be given in any order. */
  public static BagSet open(List<Path> paths, Warnings warnings) {
    List<BagFile> files = new ArrayList<>();
    try {
      for (Path path : paths) {
        files.add(BagFile.open(path));
      }
      return new BagSet(files, warnings);
    } catch (RuntimeException e) {
      files.forEach(BagFile::close);
      throw e;
    }
  }

  @Override
  public String name() {
    String first = files.getFirst().path().toString();
    return files.size() == 1 ? first : first + " and " + (files.size() - 1) + " more";
  }

  @Override
  public List<Channel> channels() {
    return List.copyOf(connections.keySet());
  }

  @Override
  public TimeSpan span() {
    return span;
  }

  @Override
  public Cursor read(Set<Channel> channels, TimeSpan window) {
    return cursor(channels, window, Integer.MAX_VALUE);
  }

  @Override
  public Cursor sample(Channel channel, int places) {
    return cursor(Set.of(channel), TimeSpan.ALL, places);
  }

  @Override
  public void close() {
    files.forEach(BagFile::close);
  }

  private Cursor cursor(Set<Channel> channels, TimeSpan window, int chunksPerConnection) {
    Map<Connection, Channel> wanted = new HashMap<>();
    List<Chunk> chunks = new ArrayList<>();
    for (Channel channel : channels) {
      for (Connection connection : connections.getOrDefault(channel, List.of())) {
        wanted.put(connection, channel);
        int all = connection.chunks.size();
        int taken = Math.min(all, chunksPerConnection);
        for (long i = 0; i < taken; i++) {
          Chunk chunk = connection.chunks.get((int) (i * (all - 1) / Math.max(taken - 1, 1)));
          if (chunk.span().overlaps(window)) {
            chunks.add(chunk);
          }
        }
      }
    }
    return new BagCursor(chunks, wanted, window);
  }

  /** Holds that the bags which share a topic follow one another. */
  private static void checkSeams(List<Connection> ofTopic, Warnings warnings) {
    record Part(Path path, TimeSpan span) {}
    Map<Path, List<Connection>> byFile = new TreeMap<>();
    for (Connection connection : ofTopic) {
      Path path = connection.chunks.getFirst().file().path();
      byFile.computeIfAbsent(path, _ -> new ArrayList<>()).add(connection);
    }
    List<Part> parts = new ArrayList<>();
    byFile.forEach((path, inFile) -> parts.add(new Part(path, spanOf(inFile))));
    parts.sort(Comparator.comparingLong(part -> part.span.start()));
    for (int i = 1; i < parts.size(); i++) {
      Part before = parts.get(i - 1);
      Part after = parts.get(i);
      String both = before.path + " and " + after.path;
      String topic = ofTopic.getFirst().topic;
      long gap = after.span.start() - before.span.end();
      if (gap < -SEAM_NANOS || before.span.equals(after.span)) {
        throw new InputException(
            both + " both hold " + topic + " for the same time. Name only the bags of one run.");
      } else if (gap > SEAM_NANOS) {
        warnings.add(
            "%s stops for %s s between %s: a bag is missing, or they are of different runs"
                .formatted(topic, gap / Nanos.PER_SECOND, both));
      }
    }
  }

  private static TimeSpan spanOf(Collection<Connection> connections) {
    long start = Long.MAX_VALUE;
    long end = Long.MIN_VALUE;
    for (Connection connection : connections) {
      for (Chunk chunk : connection.chunks) {
        start = Math.min(start, chunk.span().start());
        end = Math.max(end, chunk.span().end());
      }
    }
    return new TimeSpan(start, end);
  }
}
