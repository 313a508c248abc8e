package headland.formats.compression;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.util.Objects;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.xxhash.XXHashFactory;

/** Inflates one LZ4 frame. lz4-java's reader refuses linked blocks, which Python's writers make. */
final class Lz4Frame {
  private static final int MAGIC = 0x184D2204;
  private static final int HAS_INDEPENDENT_BLOCKS = 0x20;
  private static final int HAS_BLOCK_CHECKSUMS = 0x10;
  private static final int HAS_CONTENT_SIZE = 0x08;
  private static final int HAS_CONTENT_CHECKSUM = 0x04;

  private Lz4Frame() {}

  /** Fills the first {@code size} bytes of {@code plain}, and may spoil the rest. */
  static void inflate(byte[] packed, int length, byte[] plain, int size) {
    try {
      if (inflateBlocks(packed, length, plain) != size) {
        throw new MalformedException("an lz4 chunk is not the size that it claims");
      }
    } catch (IndexOutOfBoundsException | LZ4Exception e) {
      throw new MalformedException("an lz4 chunk is corrupt");
    }
  }

  private static int inflateBlocks(byte[] packed, int packedLength, byte[] plain) {
    ByteBuffer frame = ByteBuffer.wrap(packed, 0, packedLength).order(LITTLE_ENDIAN);
    if (frame.getInt(0) != MAGIC) {
      throw new MalformedException("an lz4 chunk does not begin as one");
    }
    int flags = frame.get(Integer.BYTES);
    // After the magic: flags, the largest block's size, perhaps the content's, and a checksum.
    int in = Integer.BYTES + 3 + ((flags & HAS_CONTENT_SIZE) != 0 ? Long.BYTES : 0);
    Lz4Blocks blocks = new Lz4Blocks(packed, plain, (flags & HAS_INDEPENDENT_BLOCKS) == 0);
    for (int header; (header = frame.getInt(in)) != 0; ) {
      int start = in + Integer.BYTES;
      int length = Objects.checkIndex(header & Integer.MAX_VALUE, frame.limit() - start);
      if (header < 0) { // The top bit marks a block that is stored as it is.
        blocks.addStored(start, length);
      } else {
        blocks.addCompressed(start, length);
      }
      in = start + length + ((flags & HAS_BLOCK_CHECKSUMS) != 0 ? Integer.BYTES : 0);
    }
    if ((flags & HAS_CONTENT_CHECKSUM) != 0
        && frame.getInt(in + Integer.BYTES)
            != XXHashFactory.fastestInstance().hash32().hash(plain, 0, blocks.size(), 0)) {
      throw new MalformedException("an lz4 chunk fails its checksum");
    }
    return blocks.size();
  }
}
