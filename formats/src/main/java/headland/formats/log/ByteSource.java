package headland.formats.log;

import headland.formats.MalformedException;
import java.nio.ByteBuffer;

/** Bytes that can be read at any position: a file, a part of one, or a chunk in memory. */
public sealed interface ByteSource permits ByteSource.Memory, ByteSource.Part, FileSource {
  /**
   * Far above the largest real message or chunk, which is a map of some tens of megabytes. In a
   * small heap it is less, since a chunk is held both packed and inflated.
   */
  int MAX_BYTES = (int) Math.min(512 << 20, Runtime.getRuntime().maxMemory() / 6);

  long size();

  /** The bytes, from index zero. They last only until the next read. */
  ByteBuffer read(long position, long length);

  /** The length that a field claims, if there is room for it. Asked before any allocation. */
  default int checked(long position, long length) {
    if (position < 0 || length < 0 || length > size() - position) {
      throw new MalformedException("a record claims " + length + " bytes, which it cannot have");
    }
    return limited(length);
  }

  /** The length, if it is within {@link #MAX_BYTES}. */
  static int limited(long length) {
    if (length < 0 || length > MAX_BYTES) {
      throw new MalformedException(
          "a record claims " + length + " bytes, and the limit is " + (MAX_BYTES >> 20) + " MiB");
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

  /** A stretch of another source, counted from zero. */
  record Part(ByteSource whole, long start, long size) implements ByteSource {
    @Override
    public ByteBuffer read(long position, long length) {
      return whole.read(start + position, checked(position, length));
    }
  }
}
