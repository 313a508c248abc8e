package headland.formats.geo;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import headland.core.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Optional;

/**
 * A GeoTIFF of float32 whose tiles can be written in any order, read back and written again. Its
 * extent is settled on closing, when all tiles that were never written share one empty block.
 *
 * <p>NGA's TIFF library writes no tiles, and holds the whole bounding box in memory.
 */
final class GeoTiff implements Closeable {
  static final float NO_DATA = -9999;
  static final int TILE_BITS = 7;
  static final int TILE_SIDE = 1 << TILE_BITS;

  private static final int TILE_BYTES = TILE_SIDE * TILE_SIDE * Float.BYTES;
  private static final int HEADER_BYTES = 8;

  /** Keeps the index of tiles to 32 MB. At 0.1 m, that is a square of 26 km. */
  private static final long MAX_TILES_IN_EXTENT = 1 << 22;

  /** With the index, they fit in the 4 GB that a TIFF can address. At 0.1 m, they cover 10 km2. */
  private static final int MAX_WRITTEN_TILES = 64_000;

  /** Counted in tiles east and south from the coordinates' zero. */
  record Tile(int column, int row) {
    /** The tile of a place given in cells. */
    static Tile holding(double column, double row) {
      if (!(Math.abs(column) + Math.abs(row) < (double) Integer.MAX_VALUE * TILE_SIDE)) {
        throw new IllegalArgumentException("A point is not finite, or too far out for its cells");
      }
      return new Tile((int) Math.floor(column / TILE_SIDE), (int) Math.floor(row / TILE_SIDE));
    }
  }

  private final Path path;
  private final FileChannel file;
  private final double cellMetres;
  private final Optional<Crs> crs;
  private final ByteBuffer block = ByteBuffer.allocateDirect(TILE_BYTES).order(LITTLE_ENDIAN);
  private final Map<Tile, Long> offsets = new HashMap<>();

  GeoTiff(Path path, double cellMetres, Optional<Crs> crs) throws IOException {
    this.path = path;
    this.cellMetres = cellMetres;
    this.crs = crs;
    file = FileChannel.open(path, CREATE, TRUNCATE_EXISTING, READ, WRITE);
  }

  /** Fills {@code values} with the tile as it was last written, or with {@link #NO_DATA}. */
  void read(Tile tile, float[] values) throws IOException {
    Long offset = offsets.get(tile);
    if (offset == null) {
      Arrays.fill(values, NO_DATA);
      return;
    }
    block.clear();
    while (block.hasRemaining() && file.read(block, offset + block.position()) >= 0) {}
    block.flip().asFloatBuffer().get(values);
  }

  void write(Tile tile, float[] values) throws IOException {
    offsets.putIfAbsent(tile, end());
    if (offsets.size() > MAX_WRITTEN_TILES) {
      throw tooLarge();
    }
    put(values, offsets.getOrDefault(tile, 0L));
  }

  @Override
  public void close() throws IOException {
    if (!file.isOpen()) {
      return;
    }
    try (file) {
      float[] empty = new float[TILE_SIDE * TILE_SIDE];
      Arrays.fill(empty, NO_DATA);
      if (offsets.isEmpty()) {
        write(new Tile(0, 0), empty);
      }
      put(empty, end());
      long directoryAt = end() + TILE_BYTES;
      put(directory(end()).bytes(directoryAt), directoryAt);
      ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(LITTLE_ENDIAN);
      put(header.put(new byte[] {'I', 'I', 42, 0}).putInt((int) directoryAt).flip(), 0);
    }
  }

  /** The tags are those of TIFF 6.0, of GeoTIFF 1.1 and, last, GDAL's for no data. */
  private TiffDirectory directory(long emptyAt) {
    IntSummaryStatistics columns =
        offsets.keySet().stream().mapToInt(Tile::column).summaryStatistics();
    IntSummaryStatistics rows = offsets.keySet().stream().mapToInt(Tile::row).summaryStatistics();
    if ((1.0 + columns.getMax() - columns.getMin()) * (1.0 + rows.getMax() - rows.getMin())
        > MAX_TILES_IN_EXTENT) {
      throw tooLarge();
    }
    int across = 1 + columns.getMax() - columns.getMin();
    int down = 1 + rows.getMax() - rows.getMin();
    int[] starts = new int[across * down];
    Arrays.fill(starts, (int) emptyAt);
    offsets.forEach((tile, offset) ->
        starts[(tile.row() - rows.getMin()) * across + tile.column() - columns.getMin()] =
            offset.intValue());
    int[] lengths = new int[starts.length];
    Arrays.fill(lengths, TILE_BYTES);
    double west = columns.getMin() * (TILE_SIDE * cellMetres);
    double north = -rows.getMin() * (TILE_SIDE * cellMetres);
    return new TiffDirectory()
        .longs(256, across * TILE_SIDE) // ImageWidth
        .longs(257, down * TILE_SIDE) // ImageLength
        .shorts(258, Float.SIZE) // BitsPerSample
        .shorts(259, 1) // Compression: none, as deflating would take longer than writing the LAS
        .shorts(262, 1) // PhotometricInterpretation: grey
        .text(
            270,
            crs.isEmpty()
                ? "Highest point, in metres"
                : "Highest point, in metres above the WGS84 ellipsoid")
        .shorts(277, 1) // SamplesPerPixel
        .shorts(322, TILE_SIDE) // TileWidth
        .shorts(323, TILE_SIDE) // TileLength
        .longs(324, starts) // TileOffsets
        .longs(325, lengths) // TileByteCounts
        .shorts(339, 3) // SampleFormat: floating point
        .doubles(33_550, cellMetres, cellMetres, 0) // ModelPixelScale
        .doubles(33_922, 0, 0, 0, west, north, 0) // ModelTiepoint
        .shorts(34_735, geoKeys()) // GeoKeyDirectory
        .text(42_113, Integer.toString((int) NO_DATA));
  }

  /** A header, then: the model is projected, a pixel is an area, and the system has this code. */
  private int[] geoKeys() {
    return crs.map(c -> new int[] {1, 1, 1, 3, 1024, 0, 1, 1, 1025, 0, 1, 1, 3072, 0, 1, c.code()})
        .orElse(new int[] {1, 1, 1, 1, 1025, 0, 1, 1});
  }

  private long end() {
    return HEADER_BYTES + (long) offsets.size() * TILE_BYTES;
  }

  private void put(float[] values, long offset) throws IOException {
    block.clear().asFloatBuffer().put(values);
    put(block, offset);
  }

  private void put(ByteBuffer bytes, long offset) throws IOException {
    while (bytes.hasRemaining()) {
      file.write(bytes, offset + bytes.position());
    }
  }

  private InputException tooLarge() {
    return new InputException(
        path
            + " would be too large with cells of "
            + cellMetres
            + " m. Use larger cells, or map a part of the recording.");
  }
}
