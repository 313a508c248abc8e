package headland.formats.bag;

import headland.formats.MalformedException;
import headland.formats.ros.RosInput;
import java.nio.ByteBuffer;

/** A record whose header has been read, and whose data has only been located. */
record BagRecord(Fields header, long dataStart, long dataLength) {
  /** A header holds a few numbers and at most a topic's name. */
  private static final int MAX_HEADER_BYTES = 1 << 16;

  /** Reads the record at {@code position}, which must be of the kind {@code op}. */
  static BagRecord at(ByteSource source, long position, Op op) {
    long headerLength = new RosInput(source.read(position, Integer.BYTES)).uint32();
    if (headerLength > MAX_HEADER_BYTES) {
      throw new MalformedException("a record's header claims " + headerLength + " bytes");
    }
    long headerEnd = position + Integer.BYTES + headerLength;
    Fields header = Fields.parse(source.read(position + Integer.BYTES, headerLength));
    if (header.get("op").int8() != op.code()) {
      throw new MalformedException("a record is not where the index says");
    }
    long dataLength = new RosInput(source.read(headerEnd, Integer.BYTES)).uint32();
    return new BagRecord(header, headerEnd + Integer.BYTES, dataLength);
  }

  ByteBuffer data(ByteSource source) {
    return source.read(dataStart, dataLength);
  }

  /** Where the next record starts. */
  long end() {
    return dataStart + dataLength;
  }
}
