package headland.formats.atlas;

import headland.core.InputException;
import headland.core.cloud.Cloud;
import headland.formats.MalformedException;
import headland.formats.Unreadable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A file of clouds with an index at its end. Clouds are read when they are asked for, also while
 * the file is still being written.
 */
public final class AtlasFile implements AutoCloseable {
  private static final byte[] MAGIC = "HEADLAND ATLAS\r\n".getBytes(StandardCharsets.US_ASCII);
  private static final int VERSION = 1;
  private static final int HEAD_BYTES = MAGIC.length + Integer.BYTES;

  private final Path path;
  private final FileChannel file;

  @FunctionalInterface
  private interface Step<T> {
    T run() throws IOException;
  }

  private AtlasFile(Path path, FileChannel file) {
    this.path = path;
    this.file = file;
  }

  /** Creates or replaces a file, which is whole once it has been given its index. */
  public static AtlasFile create(Path path) throws IOException {
    AtlasFile atlas =
        new AtlasFile(
            path,
            FileChannel.open(
                path,
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE));
    atlas.clear();
    return atlas;
  }

  public static AtlasFile open(Path path) {
    try {
      return new AtlasFile(path, FileChannel.open(path));
    } catch (IOException e) {
      throw Unreadable.file(path, e);
    }
  }

  /** Reads the index, and checks that this is an atlas that can be read. */
  public AtlasIndex index() {
    return reading(() -> {
      ByteBuffer head = Block.readUnchecked(file, 0, HEAD_BYTES);
      if (!head.slice(0, MAGIC.length).equals(ByteBuffer.wrap(MAGIC))) {
        throw new MalformedException("it does not start as an atlas does");
      } else if (head.getInt(MAGIC.length) > VERSION) {
        throw new InputException(
            path + " was written by a newer Headland. Use that one, or map the recording again.");
      }
      return AtlasIndex.decode(
          Block.get(Block.readUnchecked(file, file.size() - Block.BYTES, Block.BYTES)).read(file));
    });
  }

  public Cloud read(Block block) {
    return reading(() -> {
      if (block.length() < PackedCloud.HEAD_BYTES) {
        throw new MalformedException("its index is wrong");
      }
      return PackedCloud.unpack(block.read(file));
    });
  }

  /** Adds a cloud of finite points. */
  public Block append(Cloud cloud) {
    return write(PackedCloud.pack(cloud));
  }

  /** Adds a cloud of another file, bit for bit. */
  public Block copy(AtlasFile from, Block block) {
    return write(from.reading(() -> block.read(from.file)));
  }

  public void finish(AtlasIndex index) {
    write(
        write(index.encode())
            .put(ByteBuffer.allocate(Block.BYTES).order(ByteOrder.LITTLE_ENDIAN))
            .flip());
  }

  /** Forgets all that was appended. */
  public void clear() throws IOException {
    file.truncate(0);
    write(
        ByteBuffer.allocate(HEAD_BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put(MAGIC)
            .putInt(VERSION)
            .flip());
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot close " + path, e);
    }
  }

  private Block write(ByteBuffer bytes) {
    try {
      return Block.append(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + path + ": " + e.getMessage(), e);
    }
  }

  private <T> T reading(Step<T> step) {
    try {
      return step.run();
    } catch (MalformedException e) {
      throw e.in(path, "Copy it again, or map the recording again.");
    } catch (IOException e) {
      throw Unreadable.file(path, e);
    }
  }
}
