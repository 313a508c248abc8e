package headland.formats.pcap;

import headland.core.Warnings;
import headland.core.message.Message;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import java.util.List;
import java.util.function.Consumer;

/** A flow whose datagrams are those of a sensor. */
sealed interface Feed permits VelodyneFeed, PositionFeed, OusterFeed, OusterImuFeed {
  /** Decodes the flow during one pass. */
  interface Decoder {
    /** Gives {@code out} the messages that the datagram completes. */
    void accept(Datagram datagram, Consumer<Message> out);

    /** Gives {@code out} what is still held at the end of the capture. */
    default void finish(Consumer<Message> out) {}
  }

  /** Notes each datagram while the capture is opened, without decoding it. */
  void count(Datagram datagram);

  /** Asked once all are counted. The sensor is {@code OTHER} if the packets cannot be decoded. */
  Topic topic(Feeds all);

  /** What the packets hold, or why they cannot be decoded and what to do. */
  String layout();

  Decoder decoder(Feeds all, Warnings warnings);

  default List<Rig.Link> links(Feeds all) {
    return List.of();
  }
}
