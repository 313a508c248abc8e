package headland.formats.atlas;

import headland.formats.MalformedException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32C;

/** Where some bytes lie in an atlas file, and their CRC-32C. */
public record Block(long start, int length, int checksum) {
  static final int BYTES = 16;

  /** Twice the densest tile, and the index of some thousand kilometres. */
  private static final int MAX_LENGTH = 1 << 28;

  /** Writes at the file's position. */
  static Block append(FileChannel file, ByteBuffer bytes) throws IOException {
    Block block = new Block(file.position(), bytes.remaining(), checksumOf(bytes));
    while (bytes.hasRemaining()) {
      file.write(bytes);
    }
    return block;
  }

  static Block get(ByteBuffer bytes) {
    return new Block(bytes.getLong(), bytes.getInt(), bytes.getInt());
  }

  ByteBuffer put(ByteBuffer bytes) {
    return bytes.putLong(start).putInt(length).putInt(checksum);
  }

  ByteBuffer read(FileChannel file) throws IOException {
    ByteBuffer bytes = readUnchecked(file, start, length);
    if (checksumOf(bytes) != checksum) {
      throw new MalformedException("a checksum is wrong");
    }
    return bytes;
  }

  static ByteBuffer readUnchecked(FileChannel file, long start, int length) throws IOException {
    if (start < 0 || length < 0 || length > MAX_LENGTH || start > file.size() - length) {
      throw new MalformedException("it is cut short");
    }
    ByteBuffer bytes = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    while (bytes.hasRemaining()) {
      if (file.read(bytes, start + bytes.position()) < 0) {
        throw new MalformedException("it is cut short");
      }
    }
    return bytes.flip();
  }

  private static int checksumOf(ByteBuffer bytes) {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes.duplicate());
    return (int) checksum.getValue();
  }
}
