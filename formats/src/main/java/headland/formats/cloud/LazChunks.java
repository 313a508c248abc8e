package headland.formats.cloud;

import headland.formats.FileWindow;
import headland.formats.MalformedException;
import headland.formats.cloud.LazTable.Chunk;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The points of a LAZ file, a chunk at a time, while the next chunks inflate on other threads. */
final class LazChunks implements LasReader.Batches {
  /** Twenty usual chunks, whose columns take 37 MB. */
  private static final long MAX_POINTS_AHEAD = 1_000_000;

  private final FileWindow file;
  private final long count;
  private final LazCodec codec;
  private final List<Chunk> chunks;
  private final int mostInFlight;
  private final Executor executor;
  private final Queue<CompletableFuture<LasPoints>> inFlight = new ArrayDeque<>();
  private int started;

  LazChunks(FileWindow file, LasHeader header, int threads) {
    this.file = file;
    count = header.count();
    codec = new LazCodec(header, LasHeader.record(file, "laszip encoded", 22_204));
    chunks = LazTable.read(file, header, codec);
    long largest = 1;
    for (Chunk chunk : chunks) {
      largest = Math.max(largest, PointTable.checkedCount(chunk.points()));
      PointTable.checkedBytes(chunk.bytes());
    }
    mostInFlight = Math.clamp(MAX_POINTS_AHEAD / largest, 1, threads);
    executor = mostInFlight > 1 && chunks.size() > 1 ? Thread::startVirtualThread : Runnable::run;
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public @Nullable LasPoints next() {
    while (inFlight.size() < mostInFlight && started < chunks.size()) {
      Chunk chunk = chunks.get(started++);
      byte[] extract = codec.extract(file.upTo(chunk.start(), (int) chunk.bytes()));
      inFlight.add(
          CompletableFuture.supplyAsync(
              () -> codec.inflate(extract, (int) chunk.points()), executor));
    }
    try {
      return inFlight.isEmpty() ? null : inFlight.remove().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof MalformedException malformed ? malformed : e;
    }
  }
}
