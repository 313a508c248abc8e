package headland.formats.log;

import headland.formats.MalformedException;
import headland.formats.compression.Codec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The memory of one pass. A compressed chunk is inflated whole, here or ahead of time on another
 * thread, and kept until it is released.
 */
public final class ChunkLoader {
  /** When many chunks overlap in time, those beyond this are dropped and inflated again later. */
  private static final long MAX_KEPT_BYTES = Math.min(64 << 20, ByteSource.MAX_BYTES / 2);

  /** Inflates one chunk, on whichever thread comes to it first. */
  private static final class Inflation implements Runnable {
    final ChunkedFile file;
    final Piece.Packed header;
    final Inflater inflater;
    final AtomicBoolean taken = new AtomicBoolean();
    final CompletableFuture<ByteSource> records = new CompletableFuture<>();
    boolean ahead;

    Inflation(ChunkedFile file, Piece.Packed header, Inflater inflater) {
      this.file = file;
      this.header = header;
      this.inflater = inflater;
    }

    @Override
    public void run() {
      if (!taken.getAndSet(true)) {
        try {
          records.complete(inflater.chunk(file, header));
        } catch (RuntimeException | Error e) {
          records.completeExceptionally(e);
        }
      }
    }

    ByteSource result() {
      Throwable failure = records.handle((_, thrown) -> thrown).join();
      if (failure instanceof RuntimeException exception) {
        throw exception;
      } else if (failure instanceof Error error) {
        throw error;
      }
      return records.join();
    }
  }

  private final SequencedMap<Chunk, Inflation> kept = new LinkedHashMap<>();
  private final Deque<Inflater> idle = new ArrayDeque<>();
  private long keptBytes;
  private @Nullable FileSource source;

  ChunkLoader() {}

  /** The file, until another is asked for. */
  ByteSource source(ChunkedFile file) {
    if (source == null) {
      source = new FileSource(file);
    }
    source.turnTo(file);
    return source;
  }

  boolean holds(StoredChunk chunk) {
    return kept.containsKey(chunk);
  }

  /** Makes room for the chunk, whose records will then be read whole. */
  void hold(StoredChunk chunk) {
    inflation(chunk);
  }

  ByteSource inflated(StoredChunk chunk) {
    Inflation needed = inflation(chunk);
    needed.run();
    if (!needed.records.isDone()) {
      // Another thread has it. Rather than wait, take one that it would have come to next.
      for (Inflation other : new ArrayList<>(kept.values())) {
        if (other.ahead && !needed.records.isDone()) {
          other.run();
        }
      }
    }
    return needed.result();
  }

  /** Has a chunk inflated by {@code helpers}, if it is compressed and there is room for it. */
  void inflateAhead(Chunk chunk, Executor helpers) {
    if (!(chunk instanceof StoredChunk stored) || holds(stored)) {
      return;
    }
    Piece.Packed header;
    try {
      header = stored.header(this);
    } catch (MalformedException e) {
      return; // The damage is reported when the chunk's turn comes.
    }
    if (header.codec() != Codec.NONE && weight(header) <= MAX_KEPT_BYTES - keptBytes) {
      Inflation inflation = inflation(stored);
      inflation.ahead = true;
      helpers.execute(inflation);
    }
  }

  /** Gives up the chunk's records, and any message taken from them. */
  void release(Chunk chunk) {
    Inflation inflation = kept.remove(chunk);
    if (inflation != null) {
      keptBytes -= weight(inflation.header);
      boolean running = inflation.taken.getAndSet(true) && !inflation.records.isDone();
      if (!running && weight(inflation.header) <= MAX_KEPT_BYTES) {
        idle.push(inflation.inflater);
      }
    }
  }

  private Inflation inflation(StoredChunk chunk) {
    Inflation inflation = kept.remove(chunk);
    if (inflation == null) {
      Piece.Packed header = chunk.header(this);
      while (keptBytes > MAX_KEPT_BYTES) {
        release(kept.firstEntry().getKey());
      }
      inflation = new Inflation(chunk.file(), header, idle.isEmpty() ? new Inflater() : idle.pop());
      keptBytes += weight(header);
    }
    kept.put(chunk, inflation);
    return inflation;
  }

  private static long weight(Piece.Packed header) {
    return Math.clamp(header.size(), 0, ByteSource.MAX_BYTES);
  }
}
