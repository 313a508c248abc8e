package headland.workflows;

import headland.core.recording.Entry;
import headland.core.recording.Topic;
import headland.core.time.Gaps;
import headland.core.time.Nanos;
import headland.report.map.SensorHealth;
import java.util.stream.DoubleStream;

/** Watches the stamps of one topic's messages. */
final class SensorLog {
  private final Topic topic;
  private final DoubleStream.Builder longIntervals = DoubleStream.builder();
  private long messages;
  private long first;
  private long last;
  private double longestInterval;
  private double totalDelay;
  private long firstDelay;

  SensorLog(Topic topic) {
    this.topic = topic;
  }

  void add(Entry entry) {
    long time = entry.message().time();
    if (messages++ == 0) {
      first = time;
      last = time;
      firstDelay = entry.recordTime() - time;
    }
    double interval = Nanos.toSeconds(time - last);
    if (interval > Gaps.SHORTEST_SECONDS) {
      longIntervals.add(interval);
    }
    longestInterval = Math.max(longestInterval, interval);
    totalDelay += Nanos.toSeconds(entry.recordTime() - time);
    last = Math.max(last, time);
  }

  /** The time on this sensor's clock that corresponds to one on the recorder's. */
  long sensorTime(long recordTime) {
    return Math.min(first, recordTime - firstDelay);
  }

  /** To be called once, after the last message. */
  SensorHealth health() {
    double period = messages < 2 ? 0 : Nanos.toSeconds(last - first) / (messages - 1);
    int gaps = (int) longIntervals.build().filter(gap -> Gaps.isGap(gap, period)).count();
    double hertz = period > 0 ? 1 / period : 0;
    return new SensorHealth(
        topic, messages, hertz, gaps, longestInterval, totalDelay / Math.max(1, messages));
  }
}
