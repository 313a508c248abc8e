package headland.formats.pcap;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * An IP packet that carries a UDP datagram, or a fragment of one.
 *
 * @param id the same in all fragments of a datagram
 * @param offset of {@code body} in the datagram
 */
record IpPacket(Address sender, int id, int offset, boolean isLast, ByteBuffer body) {
  private static final int BSD_LOOPBACK = 0;
  private static final int ETHERNET = 1;
  private static final int RAW = 101;
  private static final int LINUX_COOKED = 113;
  private static final int RAW_VERSION_4 = 228;
  private static final int RAW_VERSION_6 = 229;
  private static final int LINUX_COOKED_2 = 276;

  private static final int VERSION_4 = 0x0800;
  private static final int VERSION_6 = 0x86dd;
  private static final int VLAN = 0x8100;
  private static final int OUTER_VLAN = 0x88a8;

  private static final int UDP = 17;
  private static final int FRAGMENT_HEADER = 44;
  private static final int HEADER_4_BYTES = 20;
  private static final int HEADER_6_BYTES = 40;
  private static final int NONE = Integer.MAX_VALUE;

  /** Null if the frame holds anything else. */
  static @Nullable IpPacket in(Frame frame) {
    ByteBuffer bytes = frame.bytes();
    int start = start(frame);
    if (start > bytes.limit() - HEADER_4_BYTES) {
      return null;
    }
    return switch (bytes.get(start) >> 4) {
      case 4 -> version4(bytes, start);
      case 6 -> version6(bytes, start);
      default -> null;
    };
  }

  boolean isWhole() {
    return offset == 0 && isLast;
  }

  private static int start(Frame frame) {
    return switch (frame.linkType()) {
      case ETHERNET -> afterTags(frame.bytes(), 12, 14);
      case LINUX_COOKED -> afterTags(frame.bytes(), 14, 16);
      case LINUX_COOKED_2 -> afterTags(frame.bytes(), 0, 20);
      case BSD_LOOPBACK -> 4;
      case RAW, RAW_VERSION_4, RAW_VERSION_6 -> 0;
      default -> NONE;
    };
  }

  private static int afterTags(ByteBuffer bytes, int firstType, int headerBytes) {
    for (int typeAt = firstType, start = headerBytes;
        start <= bytes.limit();
        typeAt = start + 2, start += 4) {
      int type = bytes.getChar(typeAt);
      if (type != VLAN && type != OUTER_VLAN) {
        return type == VERSION_4 || type == VERSION_6 ? start : NONE;
      }
    }
    return NONE;
  }

  private static @Nullable IpPacket version4(ByteBuffer bytes, int start) {
    if (bytes.get(start + 9) != UDP) {
      return null;
    }
    int fragment = bytes.getChar(start + 6);
    return new IpPacket(
        Address.ofVersion4(bytes.getInt(start + 12)),
        bytes.getChar(start + 4),
        8 * (fragment & 0x1fff),
        (fragment & 0x2000) == 0,
        between(bytes, start + 4 * (bytes.get(start) & 0xf), start + bytes.getChar(start + 2)));
  }

  private static @Nullable IpPacket version6(ByteBuffer bytes, int start) {
    int body = start + HEADER_6_BYTES;
    if (body + 8 > bytes.limit()) {
      return null;
    }
    Address sender = new Address(bytes.getLong(start + 8), bytes.getLong(start + 16));
    int end = body + bytes.getChar(start + 4);
    if (bytes.get(start + 6) == FRAGMENT_HEADER && bytes.get(body) == UDP) {
      int fragment = bytes.getChar(body + 2);
      return new IpPacket(
          sender,
          bytes.getInt(body + 4),
          fragment & ~7,
          (fragment & 1) == 0,
          between(bytes, body + 8, end));
    }
    return bytes.get(start + 6) == UDP
        ? new IpPacket(sender, 0, 0, true, between(bytes, body, end))
        : null;
  }

  /** As much as there is: a Velodyne's position packets claim the length of its data packets. */
  private static ByteBuffer between(ByteBuffer bytes, int start, int end) {
    int first = Math.min(start, bytes.limit());
    return bytes.slice(first, Math.clamp(end, first, bytes.limit()) - first);
  }
}
