package headland.formats.bag;

import headland.formats.MalformedException;
import headland.formats.Unreadable;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * One reader's view of one open bag at a time, with a buffer of its own that the system fills
 * directly.
 */
final class FileSource implements ByteSource {
  /** A small read takes this much, so that a record's lengths, header and data cost one call. */
  private static final int READ_AHEAD = 4096;

  private BagFile file;
  private ByteBuffer buffer = ByteBuffer.allocateDirect(READ_AHEAD).limit(0);
  private long bufferStart;

  FileSource(BagFile file) {
    this.file = file;
  }

  /** Turns to another bag and keeps the buffer: a recording may be split into hundreds. */
  void turnTo(BagFile other) {
    if (!other.equals(file)) {
      file = other;
      buffer.limit(0);
    }
  }

  @Override
  public long size() {
    return file.size();
  }

  @Override
  public ByteBuffer read(long position, long length) {
    int count = checked(position, length);
    if (position < bufferStart || position + count > bufferStart + buffer.limit()) {
      fill(position, (int) Math.min(Math.max(count, READ_AHEAD), size() - position));
    }
    return buffer.slice((int) (position - bufferStart), count);
  }

  private void fill(long position, int count) {
    if (count > buffer.capacity()) {
      // With some to spare, since the next cloud may be a little larger.
      buffer = ByteBuffer.allocateDirect(count + count / 4);
    }
    bufferStart = position;
    buffer.clear().limit(count);
    try {
      while (buffer.hasRemaining()) {
        if (file.channel().read(buffer, position + buffer.position()) < 0) {
          throw new MalformedException("it became shorter while it was being read");
        }
      }
    } catch (IOException e) {
      throw Unreadable.file(file.path(), e);
    }
  }
}
