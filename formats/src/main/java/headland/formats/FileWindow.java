package headland.formats;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** A view that slides over a file of any size, for a reader that mostly moves forward. */
public final class FileWindow implements AutoCloseable {
  /** Large enough to make system calls rare, and small enough to stay in the processor's cache. */
  private static final int READ_AHEAD = 256 << 10;

  private final Path path;
  private final FileChannel channel;
  private final long size;
  private ByteBuffer buffer = ByteBuffer.allocate(0);
  private long bufferStart;

  private FileWindow(Path path) throws IOException {
    this.path = path;
    channel = FileChannel.open(path);
    size = channel.size();
  }

  public static FileWindow open(Path path) {
    try {
      return new FileWindow(path);
    } catch (IOException e) {
      throw Unreadable.file(path, e);
    }
  }

  public long size() {
    return size;
  }

  /**
   * The {@code length} bytes at {@code offset}, or those that the file has. They start at index
   * zero, are little-endian, and last only until the next call.
   */
  public ByteBuffer upTo(long offset, int length) {
    int count = offset < 0 ? 0 : Math.clamp(size - offset, 0, length);
    if (count == 0) {
      return ByteBuffer.allocate(0);
    } else if (offset < bufferStart || offset + count > bufferStart + buffer.limit()) {
      fill(offset, Math.clamp(size - offset, count, Math.max(count, READ_AHEAD)));
    }
    return buffer.slice((int) (offset - bufferStart), count).order(LITTLE_ENDIAN);
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw Unreadable.file(path, e);
    }
  }

  private void fill(long offset, int count) {
    if (count > buffer.capacity()) {
      // With some to spare, since the next piece may be a little larger.
      buffer = ByteBuffer.allocateDirect(count + count / 4);
    }
    bufferStart = offset;
    buffer.clear().limit(count);
    try {
      while (buffer.hasRemaining()) {
        if (channel.read(buffer, offset + buffer.position()) < 0) {
          throw new IOException("it became shorter while it was being read");
        }
      }
    } catch (IOException e) {
      throw Unreadable.file(path, e);
    }
  }
}
