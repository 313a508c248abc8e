package headland.formats.log;

import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One open file of a recording: its connections, and the chunks in which each has messages. */
public abstract class LogFile implements AutoCloseable {
  /** As many as MCAP can number. */
  private static final int MAX_CONNECTIONS = 1 << 16;

  private final String name;
  private final Map<Integer, Connection> connections = new TreeMap<>();
  private final List<Chunk> chunks = new ArrayList<>();
  private @Nullable String fault;

  protected LogFile(String name) {
    this.name = name;
  }

  /** What to call it in messages. */
  public String name() {
    return name;
  }

  /** The connection of that number, which is made on first mention. */
  public Connection connection(int number) {
    Connection connection = connections.get(number);
    if (connection == null) {
      if (connections.size() == MAX_CONNECTIONS) {
        throw new MalformedException("it has over " + MAX_CONNECTIONS + " connections");
      }
      connection = new Connection();
      connections.put(number, connection);
    }
    return connection;
  }

  public Collection<Connection> connections() {
    return connections.values();
  }

  @Nullable Connection find(int number) {
    return connections.get(number);
  }

  /** Those with messages, in the order in which they were found. */
  List<Chunk> chunks() {
    return chunks;
  }

  void forgetContents() {
    connections.clear();
    chunks.clear();
  }

  /** Notes the chunk that {@code spanning} makes for the messages at these places, if any. */
  protected void addChunk(List<Place> places, Function<TimeSpan, Chunk> spanning) {
    if (places.isEmpty()) {
      return;
    }
    long start = Long.MAX_VALUE;
    long end = Long.MIN_VALUE;
    long fall = 0;
    Map<Integer, Integer> counts = new HashMap<>();
    Map<Integer, Place> latest = new HashMap<>();
    for (Place place : places) {
      start = Math.min(start, place.time());
      end = Math.max(end, place.time());
      counts.merge(place.connection(), 1, Integer::sum);
      Place before = latest.put(place.connection(), place);
      fall = before == null ? fall : Math.max(fall, before.time() - place.time());
    }
    Chunk chunk = spanning.apply(new TimeSpan(start, end));
    chunk.fall = fall;
    chunks.add(chunk);
    for (Map.Entry<Integer, Integer> count : counts.entrySet()) {
      Connection connection = connection(count.getKey());
      connection.add(chunk);
      connection.count(count.getValue());
    }
  }

  /** What is wrong with it, as a predicate such as "is damaged"; null if nothing is known to be. */
  @Nullable String fault() {
    return fault;
  }

  protected void noteFault(String predicate) {
    fault = predicate;
  }

  /** How much was found in a damaged file, as a clause. */
  String recovered() {
    long messages = 0;
    for (Connection connection : connections()) {
      messages += connection.declared() == null ? 0 : connection.messages();
    }
    double seconds = Connection.spanOf(connections()).seconds();
    return String.format(Locale.ROOT, "%d messages over %.1f s were recovered", messages, seconds);
  }

  @Override
  public abstract void close();
}
