package headland.workflows;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import headland.mapping.map.SubmapStore;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Keeps submaps in one working file. */
final class SubmapFile implements SubmapStore, AutoCloseable {
  private final FileChannel file;
  private ByteBuffer buffer = ByteBuffer.allocateDirect(0);

  SubmapFile(Path path) throws IOException {
    file = FileChannel.open(path, CREATE_NEW, READ, WRITE);
  }

  @Override
  public void append(short[] values, int count) {
    ByteBuffer bytes = roomFor(count);
    bytes.asShortBuffer().put(values, 0, count);
    try {
      while (bytes.hasRemaining()) {
        file.write(bytes);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void read(long position, short[] values, int count) {
    ByteBuffer bytes = roomFor(count);
    try {
      while (bytes.hasRemaining()) {
        if (file.read(bytes, position * Short.BYTES + bytes.position()) < 0) {
          throw new EOFException("the working file of submaps was cut short");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    bytes.flip().asShortBuffer().get(values, 0, count);
  }

  /** Forgets all that was appended. */
  void clear() throws IOException {
    file.truncate(0);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private ByteBuffer roomFor(int count) {
    if (buffer.capacity() < count * Short.BYTES) {
      buffer = ByteBuffer.allocateDirect(2 * count * Short.BYTES).order(ByteOrder.nativeOrder());
    }
    return buffer.clear().limit(count * Short.BYTES);
  }
}
