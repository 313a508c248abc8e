package headland.formats.log;

import headland.core.time.TimeSpan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** All the chunks of a recording, sorted once by their first time, for each pass to choose from. */
final class Timeline {
  private final List<Chunk> chunks = new ArrayList<>();

  /** Chunks that start together keep the order of the files, and their order within one. */
  Timeline(List<LogFile> files) {
    for (LogFile file : files) {
      chunks.addAll(file.chunks());
    }
    chunks.sort(Comparator.comparingLong(chunk -> chunk.span().start()));
    for (int rank = 0; rank < chunks.size(); rank++) {
      chunks.get(rank).rank = rank;
    }
  }

  int size() {
    return chunks.size();
  }

  /** Those that overlap the window, of up to {@code limit} spread over each connection's. */
  List<Chunk> select(Collection<Connection> connections, TimeSpan window, int limit) {
    BitSet chosen = new BitSet();
    for (Connection connection : connections) {
      int all = connection.chunks().size();
      int taken = Math.min(all, limit);
      for (long i = 0; i < taken; i++) {
        Chunk chunk = connection.chunks().get((int) (i * (all - 1) / Math.max(taken - 1, 1)));
        if (chunk.span().overlaps(window)) {
          chosen.set(chunk.rank);
        }
      }
    }
    List<Chunk> selected = new ArrayList<>(chosen.cardinality());
    for (int rank = chosen.nextSetBit(0); rank >= 0; rank = chosen.nextSetBit(rank + 1)) {
      selected.add(chunks.get(rank));
    }
    return selected;
  }
}
