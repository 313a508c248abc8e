package headland.formats.log;

import headland.core.InputException;
import headland.formats.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Temporary files for input that cannot be read where it lies. Their folder is made when first
 * needed, and goes when this is closed or the program ends.
 */
public final class Scratch implements AutoCloseable {
  /** Left free for the results, and for everyone else on the disk. */
  private static final long RESERVE_BYTES = 256L << 20;

  /** Sensor data shrinks tenfold at best. A file that grows by more than this is a trap. */
  private static final long MAX_GROWTH = 1000;

  /** Small files may grow further, being mostly empty pages. */
  private static final long FREE_GROWTH_BYTES = 64 << 20;

  private static final int BLOCK_BYTES = 1 << 17;

  private final Path parent =
      Path.of(System.getenv().getOrDefault("TMPDIR", System.getProperty("java.io.tmpdir")));
  private @Nullable Path folder;
  private int files;
  private long written;
  private long allowed = FREE_GROWTH_BYTES;

  /** Notes that a packed file of this size is about to be unpacked. */
  public void expect(long packedBytes) {
    allowed += packedBytes * MAX_GROWTH;
  }

  /** A path that nothing has yet. Names from the input are never used: they may lead elsewhere. */
  public Path newFile(Object source) {
    try {
      if (folder == null) {
        folder = Files.createTempDirectory(parent, "headland-");
        folder.toFile().deleteOnExit();
      }
      return folder.resolve("part" + files++);
    } catch (IOException e) {
      throw noRoom(source, e);
    }
  }

  public Path copy(Path source) {
    Path target = newFile(source);
    copy(source, target);
    return target;
  }

  public void copy(Path source, Path target) {
    try (InputStream in = Files.newInputStream(source)) {
      expect(Files.size(source));
      if (!save(in, target, source)) {
        throw new IOException("it cannot be read to its end");
      }
    } catch (IOException e) {
      throw Unreadable.file(source, e);
    }
  }

  /**
   * Writes all that {@code in} gives.
   *
   * @return false if the stream broke off, in which case the file has what came before
   */
  public boolean save(InputStream in, Path target, Object source) {
    target.toFile().deleteOnExit();
    try (OutputStream out = Files.newOutputStream(target)) {
      long room = Files.getFileStore(target).getUsableSpace() - RESERVE_BYTES;
      byte[] block = new byte[BLOCK_BYTES];
      while (true) {
        int count;
        try {
          count = in.read(block);
        } catch (IOException e) {
          return false;
        }
        if (count < 0) {
          return true;
        }
        written += count;
        room -= count;
        if (written > allowed) {
          throw new InputException(
              source + " unpacks to over " + MAX_GROWTH + " times its size. Unpack it yourself.");
        } else if (room < 0) {
          throw new IOException("the disk is nearly full");
        }
        out.write(block, 0, count);
      }
    } catch (IOException e) {
      throw noRoom(source, e);
    }
  }

  private InputException noRoom(Object source, IOException cause) {
    return new InputException(
        "%s needs a temporary copy, which cannot be written in %s (%s). Set TMPDIR to a folder with room."
            .formatted(source, parent, cause.getMessage()),
        cause);
  }

  @Override
  public void close() {
    if (folder == null) {
      return;
    }
    try {
      try (DirectoryStream<Path> contents = Files.newDirectoryStream(folder)) {
        for (Path file : contents) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
      folder = null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
