package headland.formats.geo;

import static headland.formats.geo.GeoTiff.TILE_BITS;
import static headland.formats.geo.GeoTiff.TILE_SIDE;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import headland.formats.geo.GeoTiff.Tile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;

/**
 * Streams points into a GeoTIFF of the highest one in each cell, which is complete once the map is
 * closed. Only the parts last touched are in memory, and only mapped parts take room in the file.
 */
public final class HeightMap implements AutoCloseable {
  /** The value of a cell without points, which the file declares. It is below any ground. */
  public static final float NO_DATA = GeoTiff.NO_DATA;

  /** 16 MB. */
  private static final int MAX_HELD_TILES = 256;

  private static final int BATCH = 1024;

  /** A whole number added to this is, in two's complement, the low bits of the sum. */
  private static final double INTEGER_BIAS = 0x1.8p52;

  private final int[] columns = new int[BATCH];
  private final int[] rows = new int[BATCH];
  private final Path path;
  private final GeoTiff file;
  private final Optional<Georeference> georeference;
  private final double cellsPerMetre;

  /** The one touched longest ago comes first. */
  private final SequencedMap<Tile, float[]> held = new LinkedHashMap<>(64, 0.75f, true);

  private HeightMap(Path path, double cellMetres, Optional<Georeference> georeference)
      throws IOException {
    this.path = path;
    this.file = new GeoTiff(path, cellMetres, georeference.map(Georeference::crs));
    this.georeference = georeference;
    this.cellsPerMetre = 1 / cellMetres;
  }

  /**
   * Creates or replaces the file. Its cells have their edges at multiples of {@code cellMetres}: in
   * the coordinate system, with ellipsoidal heights, or without one in the points' own frame.
   */
  public static HeightMap open(Path path, double cellMetres, Optional<Georeference> georeference) {
    if (!(cellMetres > 0 && Double.isFinite(cellMetres))) {
      throw new IllegalArgumentException("A cell cannot be " + cellMetres + " m wide");
    }
    try {
      return new HeightMap(path, cellMetres, georeference);
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  /** Takes finite points in the map's frame, whose coordinates count from {@code origin}. */
  public void add(Cloud points, Vec3 origin) {
    georeference.ifPresentOrElse(
        placed -> placed.project(points, origin, this::raise), () -> raise(points, origin));
  }

  @Override
  public void close() {
    try (file) {
      while (!held.isEmpty()) {
        storeOldest();
      }
    } catch (IOException e) {
      throw failure(path, e);
    }
  }

  /** Counts cells east and south from the corner of the tile that holds the first point. */
  private void raise(Cloud points, Vec3 origin) {
    if (points.size() == 0) {
      return;
    }
    Vec3 first = origin.plus(points.point(0)).times(cellsPerMetre);
    Tile base = Tile.holding(first.x(), -first.y());
    double east = origin.x() * cellsPerMetre - (double) base.column() * TILE_SIDE;
    double south = -origin.y() * cellsPerMetre - (double) base.row() * TILE_SIDE;
    for (int start = 0; start < points.size(); start += BATCH) {
      int count = Math.min(BATCH, points.size() - start);
      toCells(points.x(), start, count, east, cellsPerMetre, columns);
      toCells(points.y(), start, count, south, -cellsPerMetre, rows);
      for (int i = 0; i < count; ) {
        Tile tile =
            new Tile(
                base.column() + (columns[i] >> TILE_BITS), base.row() + (rows[i] >> TILE_BITS));
        i = raiseWithin(heights(tile), points.z(), start, i, count, (float) origin.z());
      }
    }
  }

  /** Takes the batch from its point {@code from} on, and returns the first in another tile. */
  private int raiseWithin(float[] heights, float[] z, int start, int from, int count, float lift) {
    int left = columns[from] & -TILE_SIDE;
    int top = rows[from] & -TILE_SIDE;
    for (int i = from; i < count; i++) {
      int column = columns[i] - left;
      int row = rows[i] - top;
      if ((column | row) >>> TILE_BITS != 0) {
        return i;
      }
      int cell = row << TILE_BITS | column;
      heights[cell] = Math.max(heights[cell], lift + z[start + i]);
    }
    return count;
  }

  /** Rounds down without a cast to int, whose checks take longer than all the rest. */
  private static void toCells(
      float[] metres, int start, int count, double shift, double scale, int[] cells) {
    for (int i = 0; i < count; i++) {
      cells[i] =
          (int)
              Double.doubleToRawLongBits(
                  Math.floor(shift + metres[start + i] * scale) + INTEGER_BIAS);
    }
  }

  private float[] heights(Tile tile) {
    float[] heights = held.get(tile);
    if (heights == null) {
      try {
        heights = held.size() < MAX_HELD_TILES ? new float[TILE_SIDE * TILE_SIDE] : storeOldest();
        file.read(tile, heights);
      } catch (IOException e) {
        throw failure(path, e);
      }
      held.put(tile, heights);
    }
    return heights;
  }

  /** Returns its array for reuse. */
  private float[] storeOldest() throws IOException {
    Map.Entry<Tile, float[]> oldest = held.pollFirstEntry();
    file.write(oldest.getKey(), oldest.getValue());
    return oldest.getValue();
  }

  private static UncheckedIOException failure(Path path, IOException cause) {
    return new UncheckedIOException("Cannot write " + path + ": " + cause.getMessage(), cause);
  }
}
