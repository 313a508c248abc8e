package headland.formats.ouster;

import java.nio.ByteBuffer;

/**
 * Where things lie in a LiDAR packet: a header, columns of one pixel for each beam, and a footer.
 * Packets are given little-endian, from index zero.
 */
record PacketLayout(Header header, Profile profile, int beams, int columnsPerPacket) {
  /** The three generations of framing. */
  enum Header {
    LEGACY,
    STANDARD,
    /** That of the functional-safety profiles. */
    FUSA
  }

  static final int HEADER_BYTES = 32;
  static final int FOOTER_BYTES = 32;
  private static final long SERIAL_MASK = (1L << 40) - 1;

  int bytes() {
    return column(columnsPerPacket) + (header == Header.LEGACY ? 0 : FOOTER_BYTES);
  }

  /** The first ROS drivers left a spare byte after each packet. */
  boolean hasSize(ByteBuffer packet) {
    return packet.limit() == bytes() || packet.limit() == bytes() + 1;
  }

  /** The offset of a column. */
  int column(int index) {
    int pixels = beams * profile.pixelBytes();
    return header == Header.LEGACY
        ? index * (16 + pixels + 4)
        : HEADER_BYTES + index * (12 + pixels);
  }

  int firstPixel(int column) {
    return column + (header == Header.LEGACY ? 16 : 12);
  }

  int frameId(ByteBuffer packet) {
    return switch (header) {
      case LEGACY -> packet.getChar(10);
      case STANDARD -> packet.getChar(2);
      case FUSA -> packet.getInt(4);
    };
  }

  /** Zero where the packet does not tell. */
  long serial(ByteBuffer packet) {
    return switch (header) {
      case LEGACY -> 0;
      case STANDARD -> packet.getLong(7) & SERIAL_MASK;
      case FUSA -> packet.getLong(11) & SERIAL_MASK;
    };
  }

  long time(ByteBuffer packet, int column) {
    return packet.getLong(column);
  }

  /** The column's place in the turn. */
  int measurementId(ByteBuffer packet, int column) {
    return packet.getChar(column + 8);
  }

  /** False for the padding outside the azimuth window. */
  boolean isValid(ByteBuffer packet, int column) {
    int status =
        header == Header.LEGACY ? firstPixel(column) + beams * profile.pixelBytes() : column + 10;
    return (packet.get(status) & 1) != 0;
  }
}
