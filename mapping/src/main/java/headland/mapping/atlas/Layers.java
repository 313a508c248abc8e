package headland.mapping.atlas;

import static headland.mapping.atlas.Disc.CELLS;
import static headland.mapping.atlas.Raster.SIDE;

import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sorts a disc's points by their height over the ground, which a crop may hide in most cells. */
final class Layers {
  static final int GROUND = 0;

  /** Legs, pots and trunks. */
  static final int LOW = 1;

  /** Leaves and roofs. */
  static final int HIGH = 2;

  /** In cells, the tops of the first two layers. */
  private static final float GROUND_HEIGHT = 0.4f;

  private static final float LOW_HEIGHT = 4;

  /** The ground is first found in blocks of this many cells a side. */
  private static final int BLOCK = 4;

  private static final int BLOCKS = SIDE / BLOCK;

  final byte[] ofPoints;

  /** For each layer, its points in each cell. */
  final int[][] counts = new int[3][CELLS];

  /** The lie of the land. */
  final Incline land;

  Layers(Disc disc) {
    float[] lowest = new float[CELLS];
    Arrays.fill(lowest, Float.POSITIVE_INFINITY);
    for (int i = 0; i < disc.size; i++) {
      float z = disc.z[i];
      lowest[disc.cells[i]] = z < lowest[disc.cells[i]] ? z : lowest[disc.cells[i]];
    }
    land = landUnder(lowest);
    for (int cell = 0; cell < CELLS; cell++) {
      lowest[cell] -= land.at(Disc.x(cell), Disc.y(cell));
    }
    float[] floor = floorUnder(lowest);
    ofPoints = new byte[disc.size];
    for (int i = 0; i < disc.size; i++) {
      int cell = disc.cells[i];
      float z = disc.z[i] - land.at(disc.x[i], disc.y[i]);
      int layer =
          z - floor[cell] < GROUND_HEIGHT ? GROUND : z - floor[cell] < LOW_HEIGHT ? LOW : HIGH;
      ofPoints[i] = (byte) layer;
      counts[layer][cell]++;
    }
  }

  private static Incline landUnder(float[] lowest) {
    List<Vec3> points = new ArrayList<>();
    for (int cell : lowestOfBlocks(lowest)) {
      if (Float.isFinite(lowest[cell])) {
        points.add(new Vec3(Disc.x(cell), Disc.y(cell), lowest[cell]));
      }
    }
    return Incline.under(points, GROUND_HEIGHT);
  }

  /** The ground's rough height under each cell. */
  private static float[] floorUnder(float[] lowest) {
    int[] blocks = lowestOfBlocks(lowest);
    float[] floors = new float[blocks.length];
    float[] around = new float[9];
    for (int block = 0; block < blocks.length; block++) {
      for (int i = 0; i < around.length; i++) {
        int beside = block + (i / 3 - 1) * BLOCKS + i % 3 - 1;
        around[i] = lowest[blocks[Math.floorMod(beside, blocks.length)]];
      }
      Arrays.sort(around);
      // The very lowest may be a reflection.
      floors[block] = Float.isFinite(around[1]) ? around[1] : around[0];
    }
    float[] floor = new float[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      float rough = floors[blockOf(cell)];
      floor[cell] =
          lowest[cell] < rough + 2 * GROUND_HEIGHT ? Math.max(rough, lowest[cell]) : rough;
    }
    return floor;
  }

  /** For each block its lowest cell, or else the first of all, which is outside the disc. */
  private static int[] lowestOfBlocks(float[] lowest) {
    int[] cells = new int[BLOCKS * BLOCKS];
    for (int cell = 0; cell < CELLS; cell++) {
      if (lowest[cell] < lowest[cells[blockOf(cell)]]) {
        cells[blockOf(cell)] = cell;
      }
    }
    return cells;
  }

  private static int blockOf(int cell) {
    return cell / SIDE / BLOCK * BLOCKS + cell % SIDE / BLOCK;
  }
}
