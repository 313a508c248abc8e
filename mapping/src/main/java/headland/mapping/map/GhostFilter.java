package headland.mapping.map;

import static headland.mapping.map.WeightedPoints.STRIDE;

import headland.core.geometry.Vec3;

/**
 * Removes ghosts off a roof. Film and glass mirror a few beams onto the ground, and those return as
 * if from far behind the roof. So an overhead return is dropped when it lies well beyond the others
 * that lately came from its direction. Nearer the level, what lies behind is the next row, and
 * real.
 */
final class GhostFilter {
  /** The sine of 15 degrees, above which a return is overhead. */
  private static final float OVERHEAD = 0.26f;

  /** The sky is cut into this many sectors each way, about 7 degrees wide. */
  private static final int SECTORS = 26;

  /** A ghost's way from the roof to the ground about doubles its range. */
  private static final float GHOST_RANGE_RATIO = 1.4f;

  /** What each scan leaves of the earlier ones' evidence: a sector gets only a few returns. */
  private static final float MEMORY = 0.7f;

  /** Where the returns go that are not overhead. */
  private static final int LOW = SECTORS * SECTORS;

  private final float[] rangeSums = new float[LOW + 1];
  private final float[] counts = new float[LOW + 1];
  private final float[] limits = new float[LOW + 1];
  private int[] sectors = new int[0];
  private float[] ranges = new float[0];

  /** Changes {@code points} in place. They and the LiDAR's position are in a level frame. */
  void apply(WeightedPoints points, Vec3 lidar) {
    int size = points.size;
    measure(points, (float) lidar.x(), (float) lidar.y(), (float) lidar.z());
    updateLimits(size);
    points.size = 0;
    for (int i = 0; i < size; i++) {
      if (ranges[i] <= limits[sectors[i]]) {
        points.copy(points.values, i * STRIDE);
      }
    }
  }

  private void measure(WeightedPoints points, float fromX, float fromY, float fromZ) {
    if (sectors.length < points.size) {
      sectors = new int[2 * points.size];
      ranges = new float[sectors.length];
    }
    for (int i = 0; i < points.size; i++) {
      float x = points.values[i * STRIDE + WeightedPoints.X] - fromX;
      float y = points.values[i * STRIDE + WeightedPoints.Y] - fromY;
      float z = points.values[i * STRIDE + WeightedPoints.Z] - fromZ;
      float range = (float) Math.sqrt(x * x + y * y + z * z);
      ranges[i] = range;
      sectors[i] = z > OVERHEAD * range ? sector(x, y, range + z) : LOW;
    }
  }

  /** By stereographic projection, which keeps sectors of similar size without trigonometry. */
  private static int sector(float x, float y, float divisor) {
    float half = SECTORS / 2f;
    int row = (int) (half + half * x / divisor);
    return row * SECTORS + (int) (half + half * y / divisor);
  }

  private void updateLimits(int size) {
    for (int i = 0; i < size; i++) {
      if (sectors[i] != LOW) {
        rangeSums[sectors[i]] += ranges[i];
        counts[sectors[i]]++;
      }
    }
    for (int sector = 0; sector < LOW; sector++) {
      limits[sector] = GHOST_RANGE_RATIO * rangeSums[sector] / counts[sector];
      // Never subnormal, on which some processors are very slow.
      rangeSums[sector] = rangeSums[sector] * MEMORY + 2 * Float.MIN_NORMAL;
      counts[sector] = counts[sector] * MEMORY + 2 * Float.MIN_NORMAL;
    }
    limits[LOW] = Float.POSITIVE_INFINITY;
  }
}
