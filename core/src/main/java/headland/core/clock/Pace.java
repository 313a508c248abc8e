package headland.core.clock;

import headland.core.recording.Entry;
import headland.core.recording.Stamp;
import headland.core.recording.StampReader;
import headland.core.time.Nanos;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The seconds of a sensor's clock for each of the recorder's, which is one except in a replay. */
final class Pace {
  /** Latencies jitter too much to tell a pace nearer to one than this. */
  private static final double TOLERANCE = 0.05;

  /** Long against a driver's bursts, and against the flush of its queue at the start. */
  private static final long WATCHED_NANOS = 8 * Nanos.PER_SECOND;

  private static final int MIN_STAMPS = 40;
  private static final int MAX_STAMPS = 8000;

  private Pace() {}

  /** Reads on in {@code stamps} only if the opening does not keep time with the recorder. */
  static double of(Opening opening, Supplier<StampReader> stamps) {
    Entry first = opening.entries().getFirst();
    Entry last = opening.entries().getLast();
    double stamped = Opening.stamp(last) - Opening.stamp(first);
    if (Math.abs(stamped / (last.recordTime() - first.recordTime()) - 1) < TOLERANCE) {
      return 1;
    }
    double pace = slope(read(stamps));
    return Math.abs(pace - 1) < TOLERANCE ? 1 : pace;
  }

  private static List<Stamp> read(Supplier<StampReader> stamps) {
    List<Stamp> read = new ArrayList<>();
    try (StampReader reader = stamps.get()) {
      for (Stamp stamp; read.size() < MAX_STAMPS && (stamp = reader.next()) != null; ) {
        read.add(stamp);
        if (read.size() >= MIN_STAMPS
            && stamp.recordTime() - read.getFirst().recordTime() > WATCHED_NANOS) {
          break;
        }
      }
    }
    return read;
  }

  /** The median over spans of a quarter, of which one jump or pause spoils only a third. */
  private static double slope(List<Stamp> stamps) {
    int apart = Math.max(1, stamps.size() / 4);
    double[] slopes =
        IntStream.range(apart, stamps.size())
            .mapToDouble(i -> slope(stamps.get(i - apart), stamps.get(i)))
            .sorted()
            .toArray();
    return slopes.length < Opening.MESSAGES ? 1 : slopes[slopes.length / 2];
  }

  private static double slope(Stamp from, Stamp to) {
    long recorded = to.recordTime() - from.recordTime();
    long stamped = to.header().orElse(0) - from.header().orElse(0);
    return recorded > 0 && stamped > 0 ? (double) stamped / recorded : 1;
  }
}
