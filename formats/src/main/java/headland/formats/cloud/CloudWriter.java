package headland.formats.cloud;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import headland.formats.geo.Georeference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Streams points into a file, which is complete once the writer is closed. */
public final class CloudWriter implements AutoCloseable {
  /** Small enough to stay in the processor's cache until the system has copied it. */
  private static final int BUFFER_BYTES = 256 << 10;

  private final Path path;
  private final CloudFormat format;
  private final Optional<Georeference> georeference;
  private final FileChannel file;
  private final ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES).order(LITTLE_ENDIAN);
  private @Nullable PointEncoder encoder;
  private long count;

  private CloudWriter(Path path, CloudFormat format, Optional<Georeference> georeference)
      throws IOException {
    this.path = path;
    this.format = format;
    this.georeference = georeference.filter(_ -> format == CloudFormat.LAS);
    this.file = FileChannel.open(path, CREATE, TRUNCATE_EXISTING, READ, WRITE);
  }

  /** Creates or replaces the file. */
  public static CloudWriter open(Path path, CloudFormat format) {
    return open(path, format, Optional.empty());
  }

  /**
   * The same, but a LAS file names the coordinate system, and each point is projected to it from
   * the local frame. PLY and PCD cannot name one, so their points stay as they come.
   */
  public static CloudWriter open(
      Path path, CloudFormat format, Optional<Georeference> georeference) {
    try {
      return new CloudWriter(path, format, georeference);
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  /** Appends finite points whose coordinates count from {@code origin}, which may be UTM-sized. */
  public void write(Cloud points, Vec3 origin) {
    georeference.ifPresentOrElse(
        placed -> placed.project(points, origin, this::append), () -> append(points, origin));
  }

  private void append(Cloud points, Vec3 origin) {
    if (points.size() == 0) {
      return;
    }
    try {
      PointEncoder encoding = encoder(origin.plus(points.point(0)));
      encoding.prepare(points, file);
      int batch = BUFFER_BYTES / encoding.pointBytes();
      for (int start = 0; start < points.size(); start += batch) {
        encoding.encode(
            points, start, Math.min(start + batch, points.size()), origin, buffer.clear());
        writeFully(file, buffer.flip());
      }
      count += points.size();
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  @Override
  public void close() {
    if (!file.isOpen()) {
      return;
    }
    try (file) {
      ByteBuffer header = encoder(Vec3.ZERO).header(count);
      writeFully(file.position(0), header);
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  /** The first point settles the offset or the width of the coordinates. */
  private PointEncoder encoder(Vec3 firstPoint) throws IOException {
    if (encoder == null) {
      encoder =
          format == CloudFormat.LAS
              ? new LasEncoder(firstPoint, georeference.map(placed -> placed.crs().wkt()))
              : new FloatEncoder(format, firstPoint);
      writeFully(file, encoder.header(0));
    }
    return encoder;
  }

  static void writeFully(FileChannel file, ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      file.write(bytes);
    }
  }

  private static UncheckedIOException failure(Path path, IOException cause) {
    return new UncheckedIOException("Cannot write " + path + ": " + cause.getMessage(), cause);
  }
}
