package headland.core.registration;

import java.util.function.IntUnaryOperator;

/**
 * Numbers voxels from one in order of arrival. An open-addressed hash in which one {@code long}
 * holds both a voxel's key and its number, so that a look-up touches one cache line.
 */
final class VoxelTable {
  /** The number of a voxel that is not in the table. */
  static final int ABSENT = 0;

  private static final int NUMBER_BITS = 22;
  private static final int NUMBER_MASK = (1 << NUMBER_BITS) - 1;
  private static final int AXIS_BITS = 14;
  private static final int AXIS_MASK = (1 << AXIS_BITS) - 1;

  private long[] cells = new long[1 << 12];
  private int size;

  /** A key repeats every 16,384 voxels along each axis, further than a local map reaches. */
  static long key(int x, int y, int z) {
    return ((long) (x & AXIS_MASK) << AXIS_BITS | (y & AXIS_MASK)) << AXIS_BITS | (z & AXIS_MASK);
  }

  int size() {
    return size;
  }

  /** Looks up the first {@code count} keys. */
  void find(long[] keys, int count, int[] numbers) {
    long[] table = cells;
    // A loop without branches has many cache misses in flight at once; probing has one.
    for (int i = 0; i < count; i++) {
      numbers[i] = (int) table[home(keys[i], table.length)] & NUMBER_MASK;
    }
    for (int i = 0; i < count; i++) {
      if (numbers[i] != ABSENT) {
        numbers[i] = (int) table[probe(keys[i])] & NUMBER_MASK;
      }
    }
  }

  /** The voxel's number, new if need be; {@link #ABSENT} once four million are held. */
  int add(long key) {
    int position = probe(key);
    if (cells[position] != 0 || size == NUMBER_MASK) {
      return (int) cells[position] & NUMBER_MASK;
    }
    cells[position] = key << NUMBER_BITS | ++size;
    if (2 * size > cells.length) {
      rebuild(2 * cells.length, IntUnaryOperator.identity());
    }
    return size;
  }

  /** Gives each voxel its new number, or drops it. The numbers must stay gapless. */
  void renumber(int[] numbers) {
    rebuild(cells.length, number -> numbers[number]);
  }

  private void rebuild(int length, IntUnaryOperator renumbering) {
    long[] old = cells;
    cells = new long[length];
    size = 0;
    for (long cell : old) {
      int number = renumbering.applyAsInt((int) cell & NUMBER_MASK);
      if (number != ABSENT) {
        cells[probe(cell >>> NUMBER_BITS)] = (cell & ~NUMBER_MASK) | number;
        size++;
      }
    }
  }

  /** Where the key is, or would be put. */
  private int probe(long key) {
    long[] table = cells;
    int position = home(key, table.length);
    while (table[position] >>> NUMBER_BITS != key && table[position] != 0) {
      position = (position + 1) & (table.length - 1);
    }
    return position;
  }

  /** The top bits of the product, so that rebuilding walks both tables in order. */
  private static int home(long key, int length) {
    return (int) ((key * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(length - 1));
  }
}
