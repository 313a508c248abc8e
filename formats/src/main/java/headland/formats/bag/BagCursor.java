package headland.formats.bag;

import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.bag.BagFile.Chunk;
import headland.formats.bag.BagFile.Connection;
import headland.formats.ros.MessageLog.Channel;
import headland.formats.ros.MessageLog.Cursor;
import headland.formats.ros.MessageLog.Serialised;
import headland.formats.ros.RosInput;
import java.util.Collection;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Merges the wanted messages of some chunks by time. Chunks may overlap in time, so each one's
 * index is read as soon as it could hold the next message; its data only when it does.
 */
final class BagCursor implements Cursor {
  private record Location(long time, Channel channel, OpenChunk chunk, long offset)
      implements Comparable<Location> {
    @Override
    public int compareTo(Location other) {
      if (time != other.time) {
        return Long.compare(time, other.time);
      }
      int order = inFileOrder(chunk.chunk(), other.chunk.chunk());
      return order != 0 ? order : Long.compare(offset, other.offset);
    }
  }

  private final TreeSet<Chunk> unopened = new TreeSet<>(BagCursor::inTimeOrder);
  private final PriorityQueue<Location> located = new PriorityQueue<>();
  private final ChunkLoader loader = new ChunkLoader();
  private final Map<Connection, Channel> wanted;
  private final TimeSpan window;

  BagCursor(Collection<Chunk> chunks, Map<Connection, Channel> wanted, TimeSpan window) {
    this.unopened.addAll(chunks);
    this.wanted = wanted;
    this.window = window;
  }

  @Override
  public @Nullable Serialised next() {
    while (!unopened.isEmpty()
        && (located.isEmpty() || unopened.first().span().start() <= located.element().time)) {
      Chunk chunk = unopened.removeFirst();
      try {
        locateMessages(chunk);
      } catch (MalformedException e) {
        throw chunk.file().damaged(e);
      }
    }
    Location next = located.poll();
    if (next == null) {
      return null;
    }
    try {
      return new Serialised(next.channel, next.time, loader.message(next.chunk, next.offset));
    } catch (MalformedException e) {
      throw next.chunk.chunk().file().damaged(e);
    }
  }

  private void locateMessages(Chunk chunk) {
    ByteSource file = loader.source(chunk.file());
    OpenChunk open = new OpenChunk(chunk, BagRecord.at(file, chunk.position(), Op.CHUNK));
    long position = open.record().end();
    for (int i = 0; i < chunk.connections(); i++) {
      BagRecord index = BagRecord.at(file, position, Op.INDEX);
      position = index.end();
      Channel channel =
          wanted.get(chunk.file().connections().get(index.header().get("conn").uint32()));
      if (channel == null) {
        continue;
      }
      for (RosInput entries = new RosInput(index.data(file)); entries.hasMore(); ) {
        Location location = new Location(entries.time(), channel, open, entries.uint32());
        if (window.contains(location.time)) {
          located.add(location);
          open.expectMessage();
        }
      }
    }
  }

  private static int inTimeOrder(Chunk a, Chunk b) {
    int order = Long.compare(a.span().start(), b.span().start());
    return order != 0 ? order : inFileOrder(a, b);
  }

  private static int inFileOrder(Chunk a, Chunk b) {
    int order = a.file().path().compareTo(b.file().path());
    return order != 0 ? order : Long.compare(a.position(), b.position());
  }
}
