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

  /** Adds every {@code stride}th ray whose first level is {@code level}. */
  void add(Rays all, int level, int stride) {
    for (int i = all.levelStarts[level]; i < all.levelStarts[level + 1]; i += stride) {
      rays[size++] = all.byLevel[i];
    }
  }
}
