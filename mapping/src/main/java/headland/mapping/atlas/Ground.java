package headland.mapping.atlas;

import static headland.mapping.atlas.Disc.CELLS;
import static headland.mapping.atlas.Raster.SIDE;

import headland.core.geometry.Vec3;

/** The ground's points in each cell of a disc, as heights over the lie of the land. */
final class Ground {
  /** Steeper slopes count little more than this one, so that a pot or a weed outvotes nothing. */
  private static final float FULL_SLOPE = 0.03f;

  /** In cells: a LiDAR's noise in height, and the error of a cell's height that counts half. */
  private static final float NOISE = 0.04f;

  private static final float HALF_ERROR = 0.02f;

  /** The share of a cell's roughness that more points do not average out: it is a pot's foot. */
  private static final float LASTING = 0.25f;

  /** In cells: a slope is taken across gaps up to this wide, as between the rings of a scan. */
  private static final int REACH = 3;

  private final Incline land;
  private final float[] counts = new float[CELLS];
  private final float[] x = new float[CELLS];
  private final float[] y = new float[CELLS];
  private final float[] z = new float[CELLS];
  private final float[] variances = new float[CELLS];

  Ground(Disc disc, Layers layers) {
    land = layers.land;
    for (int i = 0; i < disc.size; i++) {
      if (layers.ofPoints[i] == Layers.GROUND) {
        int cell = disc.cells[i];
        float height = disc.z[i] - land.at(disc.x[i], disc.y[i]);
        counts[cell]++;
        x[cell] += disc.x[i];
        y[cell] += disc.y[i];
        z[cell] += height;
        variances[cell] += height * height;
      }
    }
    for (int cell = 0; cell < CELLS; cell++) {
      float share = 1 / counts[cell];
      x[cell] *= share;
      y[cell] *= share;
      z[cell] *= share;
      float roughness = Math.max(0, variances[cell] * share - z[cell] * z[cell]);
      variances[cell] = (roughness + NOISE * NOISE) * share + LASTING * roughness;
    }
  }

  /** In each cell, or NaN where it was not seen. */
  float[] heights() {
    float[] heights = new float[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      heights[cell] = z[cell] + land.at(x[cell], y[cell]);
    }
    return heights;
  }

  /** The slope along x and y between each cell's neighbours, the shorter the less sure it is. */
  Raster relief() {
    Raster relief = new Raster();
    for (int cell = SIDE; cell < CELLS - SIDE; cell++) {
      int west = seen(cell, -1);
      int east = seen(cell, 1);
      int south = seen(cell, -SIDE);
      int north = seen(cell, SIDE);
      float variance = variances[west] + variances[east] + variances[south] + variances[north];
      if (!Float.isNaN(variance)) {
        Vec3 normal = across(west, east).cross(across(south, north));
        double sureness = 1 / (1 + variance / (4 * HALF_ERROR * HALF_ERROR));
        double steepness = Math.sqrt(normal.x() * normal.x() + normal.y() * normal.y());
        double weight = sureness / (steepness + FULL_SLOPE * normal.z());
        relief.real[cell / SIDE][cell % SIDE] = (float) (-weight * normal.x());
        relief.imaginary[cell / SIDE][cell % SIDE] = (float) (-weight * normal.y());
      }
    }
    return relief;
  }

  /** The nearest cell with ground that way, or else the first of all, which has none. */
  private int seen(int cell, int step) {
    for (int i = 1, other = cell + step;
        i <= REACH && other >= 0 && other < CELLS;
        i++, other += step) {
      if (counts[other] > 0) {
        return other;
      }
    }
    return 0;
  }

  private Vec3 across(int from, int to) {
    return new Vec3(x[to] - x[from], y[to] - y[from], z[to] - z[from]);
  }
}
