package headland.formats.pcap;

import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.pcap.DatagramReader.Mark;
import java.util.ArrayList;
import java.util.List;

/** The index that a capture lacks: where each stretch of datagrams starts, and its times. */
final class Stretches {
  /** Under a second of any LiDAR. */
  private static final int DATAGRAMS = 512;

  private static final class Stretch {
    final Mark start;
    long earliest = Long.MAX_VALUE;
    long latest = Long.MIN_VALUE;

    Stretch(Mark start) {
      this.start = start;
    }
  }

  /** What to read for a window of time. */
  record Range(Mark start, long datagrams) {}

  private final List<Stretch> stretches = new ArrayList<>(List.of(new Stretch(Mark.START)));
  private long datagrams;

  /** Notes the datagram that {@code reader} has just given. Only a sensor's time counts. */
  void add(Datagram datagram, boolean isSensor, DatagramReader reader) {
    Stretch stretch = stretches.getLast();
    if (isSensor) {
      stretch.earliest = Math.min(stretch.earliest, datagram.time());
      stretch.latest = Math.max(stretch.latest, datagram.time());
    }
    if (++datagrams % DATAGRAMS == 0) {
      stretches.add(new Stretch(reader.mark()));
    }
  }

  boolean goBack() {
    long latest = Long.MIN_VALUE + Nanos.PER_SECOND;
    for (Stretch stretch : stretches) {
      if (stretch.earliest < latest - Nanos.PER_SECOND) {
        return true;
      }
      latest = Math.max(latest, stretch.latest);
    }
    return false;
  }

  TimeSpan span() {
    return new TimeSpan(
        stretches.stream().mapToLong(stretch -> stretch.earliest).min().orElseThrow(),
        stretches.stream().mapToLong(stretch -> stretch.latest).max().orElseThrow());
  }

  /** The least that holds every datagram within {@code window}, even if the clock went back. */
  Range around(TimeSpan window) {
    int first = stretches.size() - 1;
    int last = -1;
    for (int i = 0; i < stretches.size(); i++) {
      if (stretches.get(i).earliest <= window.end() && window.start() <= stretches.get(i).latest) {
        first = Math.min(first, i);
        last = i;
      }
    }
    // One more, so that a pass over the last stretch sees the capture end.
    return new Range(stretches.get(first).start, (last + 1L - first) * DATAGRAMS + 1);
  }
}
