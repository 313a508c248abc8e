package headland.formats.bag;

import headland.formats.MalformedException;
import headland.formats.log.ByteSource;
import headland.formats.ros.RosInput;
import java.nio.ByteBuffer;

/** A record whose header has been read, and whose data has only been located. */
record BagRecord(Fields header, long dataStart, long dataLength) {
  /** A header holds a few numbers and at most a topic's name. */
  private static final int MAX_HEADER_BYTES = 1 << 16;

  /** Reads the record at {@code position}, which must be of the kind {@code op}. */
  static BagRecord at(ByteSource source, long position, Op op) {
    BagRecord record = at(source, position);
    if (record.op() != op) {
      throw new MalformedException("a record is not where the index says");
    }
    return record;
  }

  static BagRecord at(ByteSource source, long position) {
    long headerLength = new RosInput(source.read(position, Integer.BYTES)).uint32();
    if (headerLength > MAX_HEADER_BYTES) {
      throw new MalformedException("a record's header claims " + headerLength + " bytes");
    }
    long headerEnd = position + Integer.BYTES + headerLength;
    Fields header = Fields.parse(source.read(position + Integer.BYTES, headerLength));
    long dataLength = new RosInput(source.read(headerEnd, Integer.BYTES)).uint32();
    return new BagRecord(header, headerEnd + Integer.BYTES, dataLength);
  }

  Op op() {
    return Op.of(header.get("op").int8());
  }

  /** The number of the connection that it is about. */
  int connection() {
    return header.get("conn").int32();
  }

  ByteBuffer data(ByteSource source) {
    return source.read(dataStart, dataLength);
  }

  /** Where the next record starts. */
  long end() {
    return dataStart + dataLength;
  }
}
