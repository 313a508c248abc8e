package headland.formats.pcap;

import headland.core.Warnings;
import headland.core.message.GnssFix;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.time.Nanos;
import headland.formats.nmea.FixDecoder;
import headland.formats.nmea.Sentence;
import headland.formats.pcap.Datagram.Flow;
import headland.formats.velodyne.PositionPacket;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The position packets of a Velodyne: satellite fixes, and whether its clock is set by them. */
final class PositionFeed implements Feed {
  /** Two sentences of the slowest receiver. */
  private static final long MAX_WAIT = 2 * Nanos.PER_SECOND;

  private final Flow flow;
  private final Fixes counted;
  private long fixes;
  private OptionalLong firstDated = OptionalLong.empty();
  private long captureToUtc;
  private boolean followsThroughout = true;

  PositionFeed(Datagram first) {
    flow = first.flow();
    counted = new Fixes("", 0, new Warnings());
  }

  @Override
  public void count(Datagram datagram) {
    PositionPacket packet = counted.accept(datagram, _ -> fixes++);
    OptionalLong utc = packet == null ? OptionalLong.empty() : packet.sentence().utc();
    if (packet != null && utc.isPresent()) {
      followsThroughout &= packet.follows(utc.getAsLong());
      if (firstDated.isEmpty()) {
        firstDated = OptionalLong.of(datagram.time());
        captureToUtc = utc.getAsLong() - datagram.time();
      }
    }
  }

  /**
   * What takes the capture's times to UTC within seconds, if the sensor's clock has been set by
   * satellites ever since {@code start}.
   */
  OptionalLong captureToUtcSince(long start) {
    boolean set = firstDated.isPresent() && firstDated.getAsLong() - start < MAX_WAIT;
    return set && followsThroughout ? OptionalLong.of(captureToUtc) : OptionalLong.empty();
  }

  @Override
  public Topic topic(Feeds all) {
    String name = "gnss" + all.suffix(flow, PositionFeed.class);
    return new Topic(name, "Velodyne position packets", Sensor.GNSS, name, fixes);
  }

  @Override
  public String layout() {
    return "NMEA sentences that a Velodyne passed on";
  }

  @Override
  public Decoder decoder(Feeds all, Warnings warnings) {
    return new Fixes(topic(all).name(), captureToUtc, warnings)::accept;
  }

  /** Gives one fix for each instant, as soon as its first sentence comes. */
  private static final class Fixes {
    private final String source;
    private final long captureToUtc;
    private final Warnings warnings;
    private @Nullable Sentence last;
    private OptionalLong lastTime = OptionalLong.empty();

    Fixes(String source, long captureToUtc, Warnings warnings) {
      this.source = source;
      this.captureToUtc = captureToUtc;
      this.warnings = warnings;
    }

    /** Returns the packet, unless it only repeats the last sentence. */
    @Nullable PositionPacket accept(Datagram datagram, Consumer<? super GnssFix> out) {
      PositionPacket packet = PositionPacket.of(datagram.payload());
      if (packet == null || packet.sentence().equals(last)) {
        return null;
      }
      last = packet.sentence();
      if (!last.timeOfDay().equals(lastTime)) {
        lastTime = last.timeOfDay();
        FixDecoder decoder = new FixDecoder(source, datagram.time() + captureToUtc, warnings);
        decoder.accept(last, out::accept);
        decoder.flush(out::accept);
      }
      return last.checksum() == Sentence.Checksum.WRONG ? null : packet;
    }
  }
}
