package headland.core.registration;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Numbers voxels from zero in order of arrival. An open-addressed hash in which one {@code long}
 * holds both a voxel's key and its number, so that a look-up touches one cache line.
 */
final class VoxelTable {
  private static final int NUMBER_BITS = 22;
  private static final int NUMBER_MASK = (1 << NUMBER_BITS) - 1;
  private static final long EMPTY = -1;

  /** The most voxels that a table holds. */
  static final int CAPACITY = NUMBER_MASK;

  private long[] cells = emptyCells(1 << 10);
  private int size;

  /**
   * The 42-bit key of a voxel. It repeats every 16,384 voxels across and 4,096 up, which is further
   * than a local map reaches.
   */
  static long key(int x, int y, int z, int side) {
    return (long) (x & 0x3fff) << 28 | (long) (y & 0x3fff) << 14 | (z & 0xfff) << 2 | side;
  }

  int size() {
    return size;
  }

  /** The voxel's number, or -1. */
  int find(long key) {
    long cell = cells[probe(key)];
    return cell == EMPTY ? -1 : (int) cell & NUMBER_MASK;
  }

  /** The voxel's number, new if need be, or -1 if the table is full. */
  int findOrAdd(long key) {
    int position = probe(key);
    if (cells[position] != EMPTY) {
      return (int) cells[position] & NUMBER_MASK;
    } else if (size == CAPACITY) {
      return -1;
    }
    cells[position] = key << NUMBER_BITS | size++;
    if (3 * size > cells.length) {
      rebuild(2 * cells.length, number -> number);
    }
    return size - 1;
  }

  /** Gives each voxel its new number, or drops it where that is -1. They must stay gapless. */
  void renumber(int[] numbers) {
    rebuild(cells.length, number -> numbers[number]);
  }

  private void rebuild(int length, IntUnaryOperator renumbering) {
    long[] old = cells;
    cells = emptyCells(length);
    size = 0;
    for (long cell : old) {
      int number = cell == EMPTY ? -1 : renumbering.applyAsInt((int) cell & NUMBER_MASK);
      if (number >= 0) {
        cells[probe(cell >>> NUMBER_BITS)] = cell & ~NUMBER_MASK | number;
        size++;
      }
    }
  }

  /** Where the key is, or would be put. */
  private int probe(long key) {
    long[] table = cells;
    int mask = table.length - 1;
    int position = (int) (key * 0x9e3779b97f4a7c15L >>> 40) & mask;
    while (table[position] != EMPTY && table[position] >>> NUMBER_BITS != key) {
      position = (position + 1) & mask;
    }
    return position;
  }

  private static long[] emptyCells(int length) {
    long[] cells = new long[length];
    Arrays.fill(cells, EMPTY);
    return cells;
  }
}
