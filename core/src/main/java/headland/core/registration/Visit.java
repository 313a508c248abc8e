package headland.core.registration;

/** The rays that visit one grid, and what they find there. A reusable workspace. */
final class Visit {
  int size;
  int[] rays = {};
  long[] keys = {};
  int[] voxels = {};
  float[] loaded = {};

  void clear(int capacity) {
    size = 0;
    if (rays.length <= capacity) {
      int length = capacity + capacity / 2 + 1;
      rays = new int[length];
      keys = new long[length];
      voxels = new int[length];
      loaded = new float[length];
    }
  }

  /**
   * Adds every {@code stride}th ray whose first level is from {@code lowest} to {@code highest}.
   */
  void add(Rays all, int lowest, int highest, int stride) {
    int[] levels = all.levels;
    int count = size;
    for (int ray = 0; ray < all.size; ray += stride) {
      rays[count] = ray;
      // Branch-free: the sign bit is set if the level is out of bounds.
      count += ~((levels[ray] - lowest) | (highest - levels[ray])) >>> 31;
    }
    size = count;
  }
}
