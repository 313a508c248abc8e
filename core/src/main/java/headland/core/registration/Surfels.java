package headland.core.registration;

import java.util.Arrays;

/**
 * The records of one grid's voxels: running sums of the points that each has seen, and the shape
 * fitted to them. They lie in pages of flat floats, so the map grows without copying. Positions are
 * in metres from the voxel's lowest corner. The record of {@link VoxelTable#ABSENT} stays empty.
 */
final class Surfels {
  // Sums over the points.
  static final int COUNT = 0;
  static final int POSITION = 1;
  static final int PRODUCTS = 4;
  static final int VIEW = 10;
  static final int ELEVATION = 13;
  static final int ELEVATION_SQUARED = 14;
  static final int LAST_SEEN = 15;

  // The shape: up to two directions in which the points are thin.
  static final int AXIS_COUNT = 16;
  static final int KIND = 17;
  static final int AXES = 18;

  // One axis: its direction, then the mean, variance, mean view and depth radius along it.
  static final int MEAN = 3;
  static final int VARIANCE = 4;
  static final int MEAN_VIEW = 5;
  static final int RADIUS = 6;
  static final int AXIS_STRIDE = 7;

  /** The axis count of a voxel that has been seen well, and holds nothing thin. */
  static final int SHAPELESS = -1;

  // The kinds of shape: a clump such as leaves, a surface or rod, and a rod with nothing about it.
  static final int CLUMP = 0;
  static final int STRUCTURE = 1;
  static final int BARE_ROD = 2;

  private static final int STRIDE = 32;
  private static final int PAGE_BITS = 12;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  private float[][] pages = {new float[STRIDE << PAGE_BITS]};

  /** The array that holds a voxel's record. */
  float[] page(int voxel) {
    return pages[voxel >> PAGE_BITS];
  }

  /** Where in its page a voxel's record starts. */
  static int start(int voxel) {
    return (voxel & PAGE_MASK) * STRIDE;
  }

  /** Makes room for the voxels numbered up to {@code last}. */
  void reserve(int last) {
    while (last >> PAGE_BITS >= pages.length) {
      pages = Arrays.copyOf(pages, pages.length + 1);
      pages[pages.length - 1] = new float[STRIDE << PAGE_BITS];
    }
  }

  /**
   * Reads one field of each visited voxel. Java has no prefetch, but a loop without branches
   * overlaps its cache misses, and leaves the records at hand for the work that follows.
   */
  void preload(Visit visit, int field) {
    int[] voxels = visit.voxels;
    for (int i = 0; i < visit.size; i++) {
      visit.loaded[i] = page(voxels[i])[start(voxels[i]) + field];
    }
  }

  /**
   * Keeps the voxels seen since the robot had travelled a distance, which is another for those with
   * a shape. Returns each one's new number.
   */
  int[] keep(float shapedSince, float othersSince, int last) {
    int[] numbers = new int[last + 1];
    int kept = 0;
    for (int voxel = 1; voxel <= last; voxel++) {
      boolean shaped = page(voxel)[start(voxel) + AXIS_COUNT] > 0;
      if (page(voxel)[start(voxel) + LAST_SEEN] < (shaped ? shapedSince : othersSince)) {
        continue;
      }
      numbers[voxel] = ++kept;
      if (kept < voxel) {
        System.arraycopy(page(voxel), start(voxel), page(kept), start(kept), STRIDE);
      }
    }
    for (int voxel = kept + 1; voxel <= last; voxel++) {
      Arrays.fill(page(voxel), start(voxel), start(voxel) + STRIDE, 0);
    }
    return numbers;
  }
}
