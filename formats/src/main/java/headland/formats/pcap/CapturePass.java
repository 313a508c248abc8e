package headland.formats.pcap;

import headland.core.Warnings;
import headland.core.message.Message;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Topic;
import headland.core.time.TimeSpan;
import headland.formats.pcap.Datagram.Flow;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One pass over a capture. A message is recorded when the packet that completes it was. */
final class CapturePass implements EntryReader {
  /** One flow's share of the pass. */
  record Lane(Topic topic, Feed.Decoder decoder) {}

  private final DatagramReader datagrams;
  private final Map<Flow, Lane> lanes;
  private final TimeSpan window;
  private final Queue<Entry> ready = new ArrayDeque<>();
  private long left;
  private long recordTime;

  CapturePass(List<Path> files, Stretches.Range range, Map<Flow, Lane> lanes, TimeSpan window) {
    // Damage to the files was reported when they were opened.
    this.datagrams = new DatagramReader(files, range.start(), new Warnings());
    this.left = range.datagrams();
    this.lanes = lanes;
    this.window = window;
  }

  @Override
  public @Nullable Entry next() {
    while (ready.isEmpty() && left-- > 0) {
      Datagram datagram = datagrams.next();
      Lane lane = datagram == null ? null : lanes.get(datagram.flow());
      if (datagram == null) {
        left = 0;
        lanes.values().forEach(each -> each.decoder.finish(message -> add(each, message)));
      } else if (lane != null) {
        recordTime = datagram.time();
        lane.decoder.accept(datagram, message -> add(lane, message));
      }
    }
    return ready.poll();
  }

  @Override
  public void close() {
    datagrams.close();
  }

  private void add(Lane lane, Message message) {
    if (window.contains(recordTime)) {
      ready.add(new Entry(lane.topic, recordTime, message));
    }
  }
}
