package headland.mapping.map;

import static headland.mapping.map.WeightedPoints.STRIDE;

import java.util.Arrays;

/**
 * The returns of the submap that is being built. They are only listed as they come, and are sorted
 * by brick before they are averaged: one brick's voxels fit the processor's cache, and a whole
 * submap's do not.
 */
final class OpenSubmap {
  private final WeightedPoints points = new WeightedPoints();
  private final WeightedPoints sorted = new WeightedPoints();
  private final VoxelGrid oneBrick = new VoxelGrid(VoxelGrid.BRICK_SIDE);

  /** For each brick: its number of points, and while sorting the place for its next. */
  private final int[] tallies = new int[VoxelGrid.brickCount(Submap.SIDE)];

  int size() {
    return points.size;
  }

  /** Adds points, which must lie in the submap's cube. */
  void add(WeightedPoints more) {
    points.addAll(more);
    for (int at = 0; at < more.size * STRIDE; at += STRIDE) {
      tallies[VoxelGrid.brickOf(more.values, at, Submap.SIDE)]++;
    }
  }

  /** Reads the averaged voxels in order of brick, and leaves the submap empty. */
  void drain(VoxelGrid.BlockReader reader) {
    int[] bricks = sortByBrick();
    int start = 0;
    for (int brick : bricks) {
      oneBrick.add(sorted, start, tallies[brick]);
      oneBrick.drain((_, values, starts, count) -> reader.read(brick, values, starts, count));
      start = tallies[brick];
      tallies[brick] = 0;
    }
    points.size = 0;
  }

  /** A counting sort. Returns the occupied bricks, whose tallies are left at their ends. */
  private int[] sortByBrick() {
    int[] bricks = new int[points.size];
    int occupied = 0;
    int start = 0;
    for (int brick = 0; start < points.size; brick++) {
      int count = tallies[brick];
      if (count > 0) {
        bricks[occupied++] = brick;
        tallies[brick] = start;
        start += count;
      }
    }
    sorted.size = 0;
    sorted.reserve(points.size);
    for (int at = 0; at < points.size * STRIDE; at += STRIDE) {
      sorted.set(tallies[VoxelGrid.brickOf(points.values, at, Submap.SIDE)]++, points.values, at);
    }
    return Arrays.copyOf(bricks, occupied);
  }
}
