package headland.formats.cloud;

import headland.core.InputException;
import headland.core.Warnings;
import headland.formats.FileWindow;
import headland.formats.MalformedException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Streams the points of a LAS or LAZ file of any size, in the file's order. Used by one thread.
 *
 * {@snippet :
 * try (LasReader reader = LasReader.open(file, threads, warnings)) {
 *   for (LasPoints points; (points = reader.next()) != null; ) {
 *     Cloud local = points.about(origin);
 *   }
 * }
 * }
 */
public final class LasReader implements AutoCloseable {
  /** The points, however they are stored. */
  interface Batches {
    long count();

    @Nullable LasPoints next();
  }

  private final Path path;
  private final FileWindow file;
  private final Batches batches;

  private LasReader(Path path, FileWindow file, Batches batches) {
    this.path = path;
    this.file = file;
    this.batches = batches;
  }

  /** Reads the header. Up to {@code threads} threads will inflate a LAZ file. */
  public static LasReader open(Path path, int threads, Warnings warnings) {
    FileWindow file = FileWindow.open(path);
    try {
      LasHeader header = LasHeader.read(file);
      return new LasReader(
          path,
          file,
          header.compressed()
              ? new LazChunks(file, header, threads)
              : new LasRecords(path, file, header, warnings));
    } catch (RuntimeException e) {
      file.close();
      throw e instanceof MalformedException malformed ? unusable(path, malformed) : e;
    }
  }

  /** How many points there are in all. */
  public long count() {
    return batches.count();
  }

  /** The next few thousand points, which the caller may keep; null after the last. */
  public @Nullable LasPoints next() {
    try {
      return batches.next();
    } catch (MalformedException e) {
      throw unusable(path, e);
    }
  }

  @Override
  public void close() {
    file.close();
  }

  private static InputException unusable(Path path, MalformedException cause) {
    return cause.in(path, "Copy or export it again.");
  }
}
