package headland.formats.log;

import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.ros.MessageLog.Channel;
import headland.formats.ros.MessageLog.Cursor;
import headland.formats.ros.MessageLog.Encoding;
import headland.formats.ros.MessageLog.Serialised;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Merges the wanted messages of some chunks by time. Chunks may overlap in time, so each one's
 * index is read as soon as it could hold the next message; its data only when it does.
 */
final class MergingCursor implements Cursor {
  /**
   * A pass that ends within so many chunks only wanted a sample, and gains nothing from helpers.
   */
  private static final int CHUNKS_BEFORE_HELP = 3;

  /** {@code chunk} is an index into {@link #chunks}. */
  private record Pending(long time, Place place, int chunk) implements Comparable<Pending> {
    @Override
    public int compareTo(Pending other) {
      if (time != other.time) {
        return Long.compare(time, other.time);
      }
      return chunk != other.chunk
          ? Integer.compare(chunk, other.chunk)
          : Long.compare(place.offset(), other.place.offset());
    }
  }

  private final List<Chunk> chunks;
  private final Map<Connection, Channel> wanted;
  private final TimeSpan window;
  private final Damage damage;
  private final Lookahead lookahead;

  private final PriorityQueue<Pending> pending = new PriorityQueue<>();
  private final Map<Connection, Pending> latest = new HashMap<>();
  private final int[] messagesLeft;
  private final ChunkLoader loader = new ChunkLoader();
  private final Inflater messages = new Inflater();
  private int opened;
  private int offered;
  private @Nullable Chunk finished;
  private @Nullable MalformedException failure;

  /** The chunks are in order of their first time. */
  MergingCursor(
      List<Chunk> chunks,
      Map<Connection, Channel> wanted,
      TimeSpan window,
      Damage damage,
      Lookahead lookahead) {
    this.chunks = chunks;
    this.wanted = wanted;
    this.window = window;
    this.damage = damage;
    this.lookahead = lookahead;
    this.messagesLeft = new int[chunks.size()];
  }

  @Override
  public @Nullable Serialised next() {
    for (Pending next; (next = nextPending()) != null; ) {
      Chunk chunk = chunks.get(next.chunk);
      if (--messagesLeft[next.chunk] == 0) {
        finished = chunk;
      }
      try {
        Connection connection = Objects.requireNonNull(connectionOf(chunk, next.place));
        Channel channel = Objects.requireNonNull(wanted.get(connection));
        ByteBuffer stored = chunk.message(next.place, loader);
        ByteBuffer bytes = channel.encoding() == Encoding.CDR ? messages.message(stored) : stored;
        if (!followsInFile(connection, next)) {
          damage.reportDisorder(chunk.file(), channel.topic());
        }
        return new Serialised(channel, next.time, bytes);
      } catch (MalformedException e) {
        skip(chunk, e);
      }
    }
    if (failure != null && latest.isEmpty()) {
      damage.refuseIfTotal(chunks.getFirst(), failure);
    }
    return null;
  }

  private @Nullable Pending nextPending() {
    if (finished != null) {
      loader.release(finished);
      finished = null;
    }
    while (opened < chunks.size()
        && (pending.isEmpty() || chunks.get(opened).span().start() <= pending.element().time)) {
      open(opened++);
    }
    if (opened > CHUNKS_BEFORE_HELP) {
      int end = Math.min(chunks.size(), opened + lookahead.chunks());
      for (offered = Math.max(offered, opened); offered < end; offered++) {
        loader.inflateAhead(chunks.get(offered), lookahead);
      }
    }
    return pending.poll();
  }

  private void open(int index) {
    Chunk chunk = chunks.get(index);
    try {
      for (Place place : chunk.places(place -> isWanted(chunk, place), loader)) {
        pending.add(new Pending(chunk.timeOf(place), place, index));
        messagesLeft[index]++;
      }
    } catch (MalformedException e) {
      skip(chunk, e);
    }
    if (messagesLeft[index] == 0) {
      loader.release(chunk);
    }
  }

  private boolean isWanted(Chunk chunk, Place place) {
    return window.contains(chunk.timeOf(place)) && wanted.containsKey(connectionOf(chunk, place));
  }

  private static @Nullable Connection connectionOf(Chunk chunk, Place place) {
    return chunk.file().find(place.connection());
  }

  /** Whether the file has the message after the one before it in time, of the same publisher. */
  private boolean followsInFile(Connection connection, Pending next) {
    Pending last = latest.put(connection, next);
    if (last == null || last.time == next.time) {
      return true;
    }
    return last.chunk == next.chunk
        ? last.place.offset() < next.place.offset()
        : chunks.get(last.chunk).order < chunks.get(next.chunk).order;
  }

  private void skip(Chunk chunk, MalformedException cause) {
    failure = cause;
    damage.report(chunk, cause);
  }
}
