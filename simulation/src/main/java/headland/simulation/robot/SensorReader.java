package headland.simulation.robot;

import headland.core.message.Message;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Topic;
import headland.core.time.TimeSpan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Merges sensors' messages in order of record time. Spare threads cast a few scans ahead. */
public final class SensorReader implements EntryReader {
  private final List<Feed> feeds = new ArrayList<>();
  private final TimeSpan window;
  private final int scansAhead;
  private final @Nullable ExecutorService casters;

  /** With one thread, all work is done by the caller of {@link #next}. */
  public SensorReader(Map<Topic, Sensor> sensors, TimeSpan window, int threads) {
    this.window = window;
    scansAhead = 2 * threads;
    casters =
        threads > 1
            ? Executors.newFixedThreadPool(
                threads, Thread.ofPlatform().daemon().name("ray-caster-", 0).factory())
            : null;
    sensors.forEach((topic, sensor) -> feeds.add(new Feed(topic, sensor)));
  }

  @Override
  public @Nullable Entry next() {
    Feed earliest = null;
    for (Feed feed : feeds) {
      if (feed.has(feed.index) && (earliest == null || feed.recordTime < earliest.recordTime)) {
        earliest = feed;
      }
    }
    return earliest == null ? null : earliest.take();
  }

  @Override
  public void close() {
    if (casters != null) {
      casters.shutdownNow();
    }
  }

  /** One sensor's place in the pass. */
  private final class Feed {
    private final Topic topic;
    private final Sensor sensor;
    private final ThreadLocal<LongFunction<Message>> sources;
    private final Deque<CompletableFuture<Message>> ordered = new ArrayDeque<>();
    private final long end;
    private long index = -1;
    private long lastOrdered;
    private long recordTime;

    Feed(Topic topic, Sensor sensor) {
      this.topic = topic;
      this.sensor = sensor;
      sources = ThreadLocal.withInitial(sensor::open);
      long count = sensor.schedule().count();
      while (count > 0 && sensor.schedule().recordTime(count - 1) > window.end()) {
        count--;
      }
      end = count;
      do {
        lastOrdered = index;
        advance();
      } while (has(index) && recordTime < window.start());
    }

    boolean has(long candidate) {
      return candidate < end;
    }

    Entry take() {
      Entry entry = new Entry(topic, recordTime, measure());
      advance();
      return entry;
    }

    private Message measure() {
      if (casters == null || topic.sensor() != Topic.Sensor.LIDAR) {
        return sources.get().apply(index);
      }
      while (ordered.size() < scansAhead && has(after(lastOrdered))) {
        long scan = after(lastOrdered);
        ordered.add(CompletableFuture.supplyAsync(() -> sources.get().apply(scan), casters));
        lastOrdered = scan;
      }
      return ordered.remove().join();
    }

    private void advance() {
      index = after(index);
      recordTime = sensor.schedule().recordTime(index);
    }

    private long after(long previous) {
      long next = previous + 1;
      while (sensor.drops(next)) {
        next++;
      }
      return next;
    }
  }
}
