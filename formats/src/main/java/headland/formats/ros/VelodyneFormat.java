package headland.formats.ros;

import headland.core.message.Message;
import headland.core.recording.Topic.Sensor;
import headland.formats.ros.MessageLog.Serialised;
import headland.formats.velodyne.VelodyneDecoder;
import headland.formats.velodyne.VelodyneDecoder.Stamped;
import headland.formats.velodyne.VelodynePacket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A velodyne_msgs/VelodyneScan: a header, and packets that each have a stamp. */
record VelodyneFormat(String description) implements TopicFormat {
  static TopicFormat of(TopicSource source) {
    List<VelodyneFormat> found =
        source.first(
            1,
            in ->
                firstPacket(in)
                    .filter(VelodynePacket::isDecodable)
                    .map(packet -> new VelodyneFormat(packet.describe())));
    if (!found.isEmpty()) {
      return found.getFirst();
    }
    List<String> reason = source.first(1, in -> firstPacket(in).map(VelodynePacket::describe));
    return UndecodedFormat.of(
        source, reason.isEmpty() ? "its messages hold no packets" : reason.getFirst());
  }

  @Override
  public Sensor sensor() {
    return Sensor.LIDAR;
  }

  @Override
  public MessageDecoder decoder(TopicSource source) {
    VelodyneDecoder decoder = new VelodyneDecoder(source.name(), false, source.warnings());
    return new MessageDecoder() {
      @Override
      public void decode(Serialised message, Consumer<Message> out) {
        decoder.accept(packets(message.input()), out);
      }

      @Override
      public void finish(Consumer<Message> out) {
        decoder.flush(out);
      }
    };
  }

  @Override
  public String layout(TopicSource source) {
    return description;
  }

  private static Optional<VelodynePacket> firstPacket(RosInput in) {
    return packets(in).stream().findFirst().map(Stamped::packet);
  }

  private static List<Stamped> packets(RosInput in) {
    long header = in.header().stamp();
    List<Stamped> packets = new ArrayList<>();
    for (int left = in.count(VelodynePacket.BYTES); left > 0; left--) {
      long stamp = in.time();
      packets.add(
          new Stamped(
              new VelodynePacket(in.numbers(VelodynePacket.BYTES, 1)),
              stamp == 0 ? header : stamp));
    }
    return packets;
  }
}
