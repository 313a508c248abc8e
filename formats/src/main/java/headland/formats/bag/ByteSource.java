package headland.formats.bag;

import headland.formats.MalformedException;
import java.nio.ByteBuffer;

/** Bytes that can be read at any position: a file, or a part of one that is in memory. */
sealed interface ByteSource permits ByteSource.Memory, FileSource {
  /** Far above the largest real message or chunk, which is a map of some tens of megabytes. */
  int MAX_BYTES = 512 << 20;

  long size();

  /** The bytes, from index zero. They last only until the next read. */
  ByteBuffer read(long position, long length);

  /** The length that a field claims, if there is room for it. Asked before any allocation. */
  default int checked(long position, long length) {
    if (position < 0 || length > size() - position || length > MAX_BYTES) {
      throw new MalformedException("a record claims " + length + " bytes, which it cannot have");
    }
    return (int) length;
  }

  /** The bytes of a buffer up to its limit. */
  record Memory(ByteBuffer bytes) implements ByteSource {
    @Override
    public long size() {
      return bytes.limit();
    }

    @Override
    public ByteBuffer read(long position, long length) {
      return bytes.slice((int) position, checked(position, length));
    }
  }
}
