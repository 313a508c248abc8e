package headland.mapping.map;

import static headland.mapping.map.WeightedPoints.STRIDE;
import static headland.mapping.map.WeightedPoints.WEIGHT;

import headland.core.geometry.Vec3;
import java.util.Arrays;

/**
 * The weighted centroid of the points in each voxel of a cube. It is a tree of fixed depth in flat
 * arrays: the cube holds bricks, a brick 8 x 8 x 8 blocks, and a block 4 x 4 x 4 voxels. Unlike a
 * hash, it can be read out neighbourhood by neighbourhood, which storing and cleaning both need.
 */
final class VoxelGrid {
  static final int BRICK_SIDE = 32;
  static final int BLOCK_SIDE = 4;
  private static final int BLOCK_VOXELS = 64;
  private static final int BRICK_BLOCKS = 512;

  /** Takes the occupied voxels of one block. */
  interface BlockReader {
    /** The first {@code count} of {@code starts} say where each voxel lies in {@code values}. */
    void read(int brick, float[] values, int[] starts, int count);
  }

  private final int side;
  private final Level bricks;
  private final Level blocks = new Level(BRICK_BLOCKS);
  private final Level voxels = new Level(BLOCK_VOXELS);

  /** For each block, a bit for each voxel that holds a point. */
  private long[] occupancy = new long[0];

  private float[] centroids = new float[0];
  private int[] nodes = new int[0];
  private int[] blockSlots = new int[0];
  private int[] voxelSlots = new int[0];
  private final int[] starts = new int[BLOCK_VOXELS];

  /** A cube whose side is a power of two. Coordinates are positive, and wrap around at its side. */
  VoxelGrid(int side) {
    this.side = side;
    bricks = new Level(brickCount(side));
    bricks.reserve(1);
  }

  static int brickCount(int side) {
    return Math.powExact(side / BRICK_SIDE, 3);
  }

  /** The brick, in a cube of this side, of the point that starts at {@code at}. */
  static int brickOf(float[] values, int at, int side) {
    int perSide = side >> 5;
    int x = (int) values[at + WeightedPoints.X] >> 5 & (perSide - 1);
    int y = (int) values[at + WeightedPoints.Y] >> 5 & (perSide - 1);
    int z = (int) values[at + WeightedPoints.Z] >> 5 & (perSide - 1);
    return (x * perSide + y) * perSide + z;
  }

  /** The lowest corner of a brick in a cube of this side. */
  static Vec3 brickCorner(int brick, int side) {
    int perSide = side / BRICK_SIDE;
    int column = brick / perSide;
    int row = column / perSide;
    return new Vec3(row, column % perSide, brick % perSide).times(BRICK_SIDE);
  }

  int size() {
    return voxels.count;
  }

  /** Adds the points from {@code first} up to {@code end}, descending one level a loop. */
  void add(WeightedPoints points, int first, int end) {
    int count = end - first;
    locate(points.values, first, count);
    bricks.descend(nodes, count);
    blocks.enter(nodes, blockSlots, count, bricks.count);
    blocks.descend(nodes, count);
    markOccupied(count);
    voxels.enter(nodes, voxelSlots, count, blocks.count);
    voxels.descend(nodes, count);
    average(points.values, first, count);
  }

  /** Reads every block, in order of brick, and leaves the grid empty. */
  void drain(BlockReader reader) {
    for (int brick = 0; brick < bricks.fanOut; brick++) {
      if (bricks.children[brick] != 0) {
        drainBrick(brick, bricks.take(brick) * BRICK_BLOCKS, reader);
      }
    }
    Arrays.fill(centroids, 0, voxels.count * STRIDE, 0);
    bricks.count = 0;
    blocks.count = 0;
    voxels.count = 0;
  }

  private void drainBrick(int brick, int firstSlot, BlockReader reader) {
    for (int slot = firstSlot; slot < firstSlot + BRICK_BLOCKS; slot++) {
      if (blocks.children[slot] != 0) {
        int block = blocks.take(slot);
        int count = 0;
        for (long bits = occupancy[block]; bits != 0; bits &= bits - 1) {
          starts[count++] =
              STRIDE * voxels.take(block * BLOCK_VOXELS + Long.numberOfTrailingZeros(bits));
        }
        occupancy[block] = 0;
        reader.read(brick, centroids, starts, count);
      }
    }
  }

  private void locate(float[] values, int first, int count) {
    if (nodes.length < count) {
      nodes = new int[2 * count];
      blockSlots = new int[nodes.length];
      voxelSlots = new int[nodes.length];
    }
    for (int i = 0; i < count; i++) {
      int at = (first + i) * STRIDE;
      int x = (int) values[at + WeightedPoints.X];
      int y = (int) values[at + WeightedPoints.Y];
      int z = (int) values[at + WeightedPoints.Z];
      nodes[i] = brickOf(values, at, side);
      blockSlots[i] = (x >> 2 & 7) << 6 | (y >> 2 & 7) << 3 | (z >> 2 & 7);
      voxelSlots[i] = (x & 3) << 4 | (y & 3) << 2 | (z & 3);
    }
  }

  private void markOccupied(int count) {
    if (occupancy.length < blocks.count) {
      occupancy = Arrays.copyOf(occupancy, 2 * blocks.count);
    }
    for (int i = 0; i < count; i++) {
      occupancy[nodes[i]] |= 1L << voxelSlots[i];
    }
  }

  /** A running mean, which keeps its precision however many points a voxel gets. */
  private void average(float[] values, int first, int count) {
    if (centroids.length < voxels.count * STRIDE) {
      centroids = Arrays.copyOf(centroids, 2 * voxels.count * STRIDE);
    }
    float[] means = centroids;
    for (int i = 0; i < count; i++) {
      int from = (first + i) * STRIDE;
      int to = nodes[i] * STRIDE;
      means[to + WEIGHT] += values[from + WEIGHT];
      float share = values[from + WEIGHT] / means[to + WEIGHT];
      for (int value = 0; value < WEIGHT; value++) {
        means[to + value] += share * (values[from + value] - means[to + value]);
      }
    }
  }
}
