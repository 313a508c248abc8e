package headland.mapping.map;

import static headland.mapping.map.WeightedPoints.STRIDE;
import static headland.mapping.map.WeightedPoints.WEIGHT;

import headland.core.cloud.Cloud;
import java.util.Arrays;

/**
 * Keeps the voxels of a tile that deserve a point, judging each against the blocks around it. A
 * weight of one is one near return.
 */
final class TileCleaner {
  /** A voxel this much lighter than a surface beside it is that surface's noise. */
  private static final float FUZZ_SHARE = 0.2f;

  /** A block with fewer voxels and less weight holds a stray: dust, an insect or a reflection. */
  private static final int SURFACE_VOXELS = 3;

  private static final float CONFIRMED_WEIGHT = 1.5f;

  /** Blocks along a tile's side. */
  private static final int ROW = TilePlan.SIDE / VoxelGrid.BLOCK_SIDE;

  private final float voxelMetres;
  private final boolean dropsStrays;
  private final WeightedPoints candidates = new WeightedPoints();

  /** For each block, the weight of the voxel in which its average return fell. */
  private final float[] surfaceWeights = new float[ROW * ROW * ROW];

  TileCleaner(double voxelMetres, boolean dropsStrays) {
    this.voxelMetres = (float) voxelMetres;
    this.dropsStrays = dropsStrays;
  }

  /** Empties a tile's grid, and returns what is kept inside its rim, in metres. */
  Cloud clean(VoxelGrid tile) {
    candidates.size = 0;
    candidates.reserve(tile.size());
    Arrays.fill(surfaceWeights, 0);
    tile.drain((_, values, starts, count) -> weighBlock(values, starts, count));
    return withoutFuzz();
  }

  private void weighBlock(float[] values, int[] starts, int count) {
    float total = 0;
    float squares = 0;
    for (int i = 0; i < count; i++) {
      float weight = values[starts[i] + WEIGHT];
      total += weight;
      squares += weight * weight;
    }
    if (dropsStrays && count < SURFACE_VOXELS && total < CONFIRMED_WEIGHT) {
      return;
    }
    surfaceWeights[blockOf(values, starts[0])] = squares / total;
    if (isInsideRim(values, starts[0])) {
      for (int i = 0; i < count; i++) {
        candidates.copy(values, starts[i]);
      }
    }
  }

  private Cloud withoutFuzz() {
    float[] values = candidates.values;
    Cloud kept = Cloud.allocate(candidates.size);
    int size = 0;
    int block = -1;
    float least = 0;
    for (int at = 0; at < candidates.size * STRIDE; at += STRIDE) {
      if (blockOf(values, at) != block) {
        block = blockOf(values, at);
        least = FUZZ_SHARE * heaviestAround(block);
      }
      kept.x()[size] = values[at + WeightedPoints.X] * voxelMetres;
      kept.y()[size] = values[at + WeightedPoints.Y] * voxelMetres;
      kept.z()[size] = values[at + WeightedPoints.Z] * voxelMetres;
      kept.intensity()[size] = values[at + WeightedPoints.INTENSITY];
      size += values[at + WEIGHT] >= least ? 1 : 0;
    }
    return kept.first(size);
  }

  private float heaviestAround(int block) {
    float heaviest = surfaceWeights[block];
    for (int step = 1; step <= ROW * ROW; step *= ROW) {
      heaviest =
          Math.max(heaviest, Math.max(surfaceWeights[block - step], surfaceWeights[block + step]));
    }
    return heaviest;
  }

  private static boolean isInsideRim(float[] values, int at) {
    for (int axis = 0; axis < 3; axis++) {
      if (values[at + axis] < TilePlan.RIM || values[at + axis] >= TilePlan.SIDE - TilePlan.RIM) {
        return false;
      }
    }
    return true;
  }

  private static int blockOf(float[] values, int at) {
    int x = (int) values[at + WeightedPoints.X] / VoxelGrid.BLOCK_SIDE;
    int y = (int) values[at + WeightedPoints.Y] / VoxelGrid.BLOCK_SIDE;
    int z = (int) values[at + WeightedPoints.Z] / VoxelGrid.BLOCK_SIDE;
    return (x * ROW + y) * ROW + z;
  }
}
