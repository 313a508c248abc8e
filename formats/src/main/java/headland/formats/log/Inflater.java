package headland.formats.log;

import headland.formats.MalformedException;
import headland.formats.compression.Codec;
import headland.formats.compression.Zstandard;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Inflates one chunk or message after another, into memory that it uses again each time. */
final class Inflater {
  private byte[] packed = new byte[0];
  private byte[] plain = new byte[0];

  /** The chunk's records, checked against its CRC if it has one. */
  ByteSource chunk(ChunkedFile file, Piece.Packed chunk) {
    int length = ByteSource.limited(chunk.length());
    packed = atLeast(packed, length);
    file.fill(ByteBuffer.wrap(packed, 0, length), chunk.start());
    ByteBuffer records =
        chunk.codec() == Codec.NONE
            ? ByteBuffer.wrap(packed, 0, length)
            : inflate(chunk.codec(), length, chunk.size());
    if (chunk.crc() != 0) {
      CRC32 crc = new CRC32();
      crc.update(records.duplicate());
      if (crc.getValue() != chunk.crc()) {
        throw new MalformedException("a chunk fails its checksum");
      }
    }
    return new ByteSource.Memory(records);
  }

  /** A ROS 2 message, inflated if rosbag2 compressed it: CDR itself starts with a zero. */
  ByteBuffer message(ByteBuffer stored) {
    int length = stored.remaining();
    if (length < Integer.BYTES || stored.getInt(0) != Zstandard.MAGIC) {
      return stored;
    }
    packed = atLeast(packed, length);
    stored.get(0, packed, 0, length);
    return inflate(Codec.ZSTD, length, Zstandard.declaredSize(packed, length));
  }

  private ByteBuffer inflate(Codec codec, int length, long claimedSize) {
    int size = ByteSource.limited(claimedSize);
    if (!codec.canYield(length, size)) {
      throw new MalformedException("a chunk claims " + size + " bytes, which it cannot have");
    }
    plain = atLeast(plain, size);
    codec.inflate(packed, length, plain, size);
    return ByteBuffer.wrap(plain, 0, size);
  }

  /** With some to spare, since the next may be a little larger. */
  private static byte[] atLeast(byte[] array, int length) {
    return array.length >= length ? array : new byte[length + length / 8];
  }
}
