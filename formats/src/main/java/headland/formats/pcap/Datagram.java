package headland.formats.pcap;

import java.nio.ByteBuffer;

/**
 * One UDP datagram.
 *
 * @param time when the last of it was captured
 * @param payload from index zero. It lasts only until the next datagram is read.
 */
record Datagram(long time, Flow flow, ByteBuffer payload) {
  /** All that one device sends to one port. */
  record Flow(Address sender, int port) {
    @Override
    public String toString() {
      return "from " + sender + " to port " + port;
    }
  }
}
