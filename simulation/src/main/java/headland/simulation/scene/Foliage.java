package headland.simulation.scene;

import headland.core.geometry.Vec3;
import headland.simulation.Noise;

/**
 * Equal boxes of leaves side by side, such as a crop's rows. Each is a lattice whose cells hold one
 * leaf or none. A beam walks the cells that it crosses, so its cost does not grow with the farm.
 */
public final class Foliage {
  /** Empty cells around a box, into which a beam may be shifted by the wind. */
  private static final int MARGIN = 2;

  /** The shape of one kind of plant. */
  public interface Habit {
    /**
     * Describes the upright stack of cells at a place in a row.
     *
     * @param across from -1 at one side of the box to 1 at the other
     */
    Stack at(int row, double x, double across);
  }

  /** Between two heights, the share {@code density} of the cells hold a leaf. */
  public record Stack(double bottom, double top, double density) {}

  private final float minX;
  private final float maxX;
  private final float minZ;
  private final float maxZ;
  private final float width;
  private final float[] rowMinY;
  private final float cellSize;
  private final float perCell;
  private final float swayPerHeight;
  private final int countX;
  private final int countY;
  private final Leaves leaves;

  /** One word for each stack, with a bit for each of its cells that holds a leaf. */
  private final long[] stacks;

  /**
   * Grows the leaves.
   *
   * @param min with {@code max}, the corners of a box, whose y is relative to its row
   * @param rows the y of each row, ascending
   * @param sway how far the top moves in the strongest gust; at most one and a half cells
   */
  public Foliage(
      Vec3 min, Vec3 max, double[] rows, double cellSize, double sway, Habit habit, Noise noise) {
    if (sway > 1.5 * cellSize || (max.z() - min.z()) / cellSize > Long.SIZE - 2 * MARGIN) {
      throw new IllegalArgumentException("Cells of " + cellSize + " m are too small");
    }
    minX = (float) min.x();
    maxX = (float) max.x();
    minZ = (float) min.z();
    maxZ = (float) max.z();
    width = (float) (max.y() - min.y());
    this.cellSize = (float) cellSize;
    perCell = 1 / this.cellSize;
    swayPerHeight = (float) sway / (maxZ - minZ);
    countX = (int) ((maxX - minX) * perCell) + 2 * MARGIN + 1;
    countY = (int) (width * perCell) + 2 * MARGIN + 1;
    leaves = new Leaves(noise.fork("shapes"));
    rowMinY = new float[rows.length];
    stacks = new long[rows.length * countX * countY];
    for (int row = 0; row < rows.length; row++) {
      rowMinY[row] = (float) (rows[row] + min.y());
      grow(row, habit, noise);
    }
  }

  private void grow(int row, Habit habit, Noise noise) {
    for (int i = 0; i < countX - 2 * MARGIN - 1; i++) {
      for (int j = 0; j < countY - 2 * MARGIN - 1; j++) {
        Stack stack =
            habit.at(row, minX + (i + 0.5) * cellSize, (2 * j + 1) * cellSize / width - 1);
        int at = (row * countX + i + MARGIN) * countY + j + MARGIN;
        long bottom = Math.round(Math.max(0, stack.bottom - minZ) * perCell);
        long top = Math.round((Math.min(maxZ, stack.top) - minZ) * perCell);
        for (long k = bottom; k < top; k++) {
          long leaf = noise.uniform((long) at * Long.SIZE + k) < stack.density ? 1 : 0;
          stacks[at] |= leaf << (k + MARGIN);
        }
      }
    }
  }

  void meet(Ray ray, Wind wind) {
    float toMinZ = (minZ - ray.originZ) * ray.inverseZ;
    float toMaxZ = (maxZ - ray.originZ) * ray.inverseZ;
    float toMinX = (minX - ray.originX) * ray.inverseX;
    float toMaxX = (maxX - ray.originX) * ray.inverseX;
    float enter = Math.max(0, Math.max(Math.min(toMinZ, toMaxZ), Math.min(toMinX, toMaxX)));
    float leave = Math.min(ray.range, Math.min(Math.max(toMinZ, toMaxZ), Math.max(toMinX, toMaxX)));
    if (enter >= leave) {
      return;
    }
    int step = ray.directionY > 0 ? 1 : -1;
    float nearSide = step > 0 ? 0 : width;
    float crossing = width * Math.abs(ray.inverseY);
    int behind = rowsBelow(ray.originY + enter * ray.directionY - (width - nearSide));
    for (int row = step > 0 ? behind : behind - 1; row >= 0 && row < rowMinY.length; row += step) {
      float toRow = (rowMinY[row] + nearSide - ray.originY) * ray.inverseY;
      if (toRow >= leave
          || walk(ray, wind, row, Math.max(enter, toRow), Math.min(leave, toRow + crossing))) {
        return;
      }
    }
  }

  /** How many rows start below {@code y}. */
  private int rowsBelow(float y) {
    int base = 0;
    for (int size = rowMinY.length; size > 1; size -= size / 2) {
      base += (size / 2) & (Float.floatToRawIntBits(rowMinY[base + size / 2] - y) >> 31);
    }
    return base + (Float.floatToRawIntBits(rowMinY[base] - y) >>> 31);
  }

  /** Walks one row's cells between two ranges, and returns whether a leaf stopped the beam. */
  private boolean walk(Ray ray, Wind wind, int row, float enter, float leave) {
    // Moving the beam against the wind is moving the plant with it.
    int plant = Wind.plant(ray.originX + enter * ray.directionX, row);
    float sway = swayPerHeight * (ray.originZ + enter * ray.directionZ - minZ);
    float x = (ray.originX - sway * wind.along(plant) - minX) * perCell + MARGIN;
    float y = (ray.originY - sway * wind.across(plant) - rowMinY[row]) * perCell + MARGIN;
    float z = (ray.originZ - minZ) * perCell + MARGIN;
    int i = (int) (x + enter * perCell * ray.directionX);
    int j = (int) (y + enter * perCell * ray.directionY);
    int k = (int) (z + enter * perCell * ray.directionZ);
    int stepX = sign(ray.directionX);
    int stepY = sign(ray.directionY);
    int stepZ = sign(ray.directionZ);
    float perX = cellSize * ray.inverseX;
    float perY = cellSize * ray.inverseY;
    float perZ = cellSize * ray.inverseZ;
    float wallX = ((stepX + 1) >> 1) - x;
    float wallY = ((stepY + 1) >> 1) - y;
    float wallZ = ((stepZ + 1) >> 1) - z;
    for (float from = enter; from < leave; ) {
      // Positive floats order as their bits do, and integers can be chosen without a branch.
      int nextX = Float.floatToRawIntBits((i + wallX) * perX);
      int nextY = Float.floatToRawIntBits((j + wallY) * perY);
      int nextZ = Float.floatToRawIntBits((k + wallZ) * perZ);
      int next = Math.min(nextX, Math.min(nextY, nextZ));
      float to = Float.intBitsToFloat(next);
      int at = (row * countX + i) * countY + j;
      if ((stacks[at] >>> k & 1) != 0) {
        int shape = Leaves.shapeOf(at * Long.SIZE + k);
        float flutter = wind.flutter(plant, shape);
        if (leaves.meet(ray, shape, flutter, x - i, y - j, z - k, from, to, cellSize)) {
          return true;
        }
      }
      i += stepX & ((nextX - next - 1) >> 31);
      j += stepY & ((nextY - next - 1) >> 31);
      k += stepZ & ((nextZ - next - 1) >> 31);
      from = to;
    }
    return false;
  }

  private static int sign(float value) {
    return Float.floatToRawIntBits(value) >> 31 | 1;
  }
}
