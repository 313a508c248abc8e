package headland.formats.log;

import java.nio.ByteBuffer;

/**
 * One reader's view of one open file at a time, with a buffer of its own that the system fills
 * directly.
 */
final class FileSource implements ByteSource {
  /** A small read takes this much, so that a record's lengths, header and data cost one call. */
  private static final int READ_AHEAD = 4096;

  private ChunkedFile file;
  private ByteBuffer buffer = ByteBuffer.allocateDirect(READ_AHEAD).limit(0);
  private long bufferStart;

  FileSource(ChunkedFile file) {
    this.file = file;
  }

  /** Turns to another file and keeps the buffer: a recording may be split into hundreds. */
  void turnTo(ChunkedFile other) {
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
    file.fill(buffer.clear().limit(count), position);
  }
}
