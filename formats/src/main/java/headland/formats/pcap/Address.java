package headland.formats.pcap;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;

/** An IP address in the 128 bits of version 6, of which version 4 has a range of its own. */
record Address(long high, long low) {
  static Address ofVersion4(int bits) {
    return new Address(0, 0xffffL << Integer.SIZE | Integer.toUnsignedLong(bits));
  }

  @Override
  public String toString() {
    try {
      return InetAddress.getByAddress(ByteBuffer.allocate(16).putLong(high).putLong(low).array())
          .getHostAddress();
    } catch (UnknownHostException e) {
      throw new IllegalStateException("Any sixteen bytes are an address", e);
    }
  }
}
