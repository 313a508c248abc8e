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

  private final int bricksPerSide;
  private final Level bricks;
  private final Level blocks = new Level(BRICK_BLOCKS);
  private final Level voxels = new Level(BLOCK_VOXELS);
  private float[] centroids = new float[0];
  private int[] nodes = new int[0];
  private int[] blockSlots = new int[0];
  private int[] voxelSlots = new int[0];

  /** The cube from the origin to {@code side} on each axis: a whole number of bricks. */
  VoxelGrid(int side) {
    bricksPerSide = side / BRICK_SIDE;
    bricks = new Level(bricksPerSide * bricksPerSide * bricksPerSide);
    bricks.reserve(1);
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

  long bytes() {
    long slots = (long) bricks.count * BRICK_BLOCKS + (long) blocks.count * BLOCK_VOXELS;
    return Integer.BYTES * slots + (long) Float.BYTES * STRIDE * voxels.count;
  }

  /** Adds points, which must lie in the cube. Each level is one loop, so cache misses overlap. */
  void add(WeightedPoints points) {
    locate(points);
    bricks.descend(nodes, points.size);
    blocks.enter(nodes, blockSlots, points.size, bricks.count);
    blocks.descend(nodes, points.size);
    voxels.enter(nodes, voxelSlots, points.size, blocks.count);
    voxels.descend(nodes, points.size);
    if (centroids.length < voxels.count * STRIDE) {
      centroids = Arrays.copyOf(centroids, 2 * voxels.count * STRIDE);
    }
    average(points);
  }

  /** Reads every block, in order of brick, and leaves the grid empty. */
  void drain(BlockReader reader) {
    int[] starts = new int[BLOCK_VOXELS];
    for (int brick = 0; brick < bricks.fanOut; brick++) {
      if (bricks.children[brick] != 0) {
        drainBrick(brick, reader, starts);
      }
    }
    Arrays.fill(centroids, 0, voxels.count * STRIDE, 0);
    voxels.clear(blocks.count);
    blocks.clear(bricks.count);
    bricks.clear(1);
  }

  private void drainBrick(int brick, BlockReader reader, int[] starts) {
    int first = (bricks.children[brick] - 1) * BRICK_BLOCKS;
    for (int slot = first; slot < first + BRICK_BLOCKS; slot++) {
      int block = blocks.children[slot] - 1;
      if (block >= 0) {
        reader.read(brick, centroids, starts, occupied(block, starts));
      }
    }
  }

  private int occupied(int block, int[] starts) {
    int count = 0;
    for (int slot = 0; slot < BLOCK_VOXELS; slot++) {
      int child = voxels.children[block * BLOCK_VOXELS + slot];
      starts[count] = (child - 1) * STRIDE;
      count += -child >>> 31;
    }
    return count;
  }

  private void locate(WeightedPoints points) {
    if (nodes.length < points.size) {
      nodes = new int[2 * points.size];
      blockSlots = new int[nodes.length];
      voxelSlots = new int[nodes.length];
    }
    for (int i = 0; i < points.size; i++) {
      int x = (int) points.values[i * STRIDE + WeightedPoints.X];
      int y = (int) points.values[i * STRIDE + WeightedPoints.Y];
      int z = (int) points.values[i * STRIDE + WeightedPoints.Z];
      nodes[i] = ((x >> 5) * bricksPerSide + (y >> 5)) * bricksPerSide + (z >> 5);
      blockSlots[i] = (x >> 2 & 7) << 6 | (y >> 2 & 7) << 3 | (z >> 2 & 7);
      voxelSlots[i] = (x & 3) << 4 | (y & 3) << 2 | (z & 3);
    }
  }

  /** A running mean, which keeps its precision however many points a voxel gets. */
  private void average(WeightedPoints points) {
    float[] values = points.values;
    float[] means = centroids;
    for (int i = 0; i < points.size; i++) {
      int from = i * STRIDE;
      int to = nodes[i] * STRIDE;
      means[to + WEIGHT] += values[from + WEIGHT];
      float share = values[from + WEIGHT] / means[to + WEIGHT];
      for (int value = 0; value < WEIGHT; value++) {
        means[to + value] += share * (values[from + value] - means[to + value]);
      }
    }
  }

  /** One level of the tree: for each parent and slot, its child's number plus one, or zero. */
  private static final class Level {
    final int fanOut;
    int[] children = new int[0];
    int count;

    Level(int fanOut) {
      this.fanOut = fanOut;
    }

    void reserve(int parents) {
      if (children.length < parents * fanOut) {
        children = Arrays.copyOf(children, Math.max(parents * fanOut, 2 * children.length));
      }
    }

    /** Turns parents' numbers into positions in {@code children}. */
    void enter(int[] nodes, int[] slots, int size, int parents) {
      reserve(parents);
      for (int i = 0; i < size; i++) {
        nodes[i] = nodes[i] * fanOut + slots[i];
      }
    }

    /** Turns positions into the numbers of the children there, making those that are missing. */
    void descend(int[] nodes, int size) {
      int[] table = children;
      int made = count;
      for (int i = 0; i < size; i++) {
        // Whether a child is new cannot be predicted, so this is arithmetic and not a branch.
        int child = table[nodes[i]];
        int missing = (child - 1) >> 31;
        made -= missing;
        child |= made & missing;
        table[nodes[i]] = child;
        nodes[i] = child - 1;
      }
      count = made;
    }

    void clear(int parents) {
      Arrays.fill(children, 0, parents * fanOut, 0);
      count = 0;
    }
  }
}
