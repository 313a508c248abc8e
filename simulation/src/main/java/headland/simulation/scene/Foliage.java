package headland.simulation.scene;

import headland.core.geometry.Vec3;
import headland.simulation.Noise;
import java.util.Arrays;

/**
 * Equal boxes of leaves side by side, such as a crop's rows. Each is a lattice whose cells hold one
 * leaf or none. A beam walks the cells that it crosses, so its cost does not grow with the farm.
 */
public final class Foliage {
  /** Empty cells around a box, into which a beam may be shifted by the wind. */
  private static final int MARGIN = 2;

  /** Walks are reckoned in ticks of about a micrometre, since integers compare fastest. */
  private static final float TICK = 0x1p-20f;

  private static final int MAX_TICKS = 1 << 29;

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

  /** Offers the leaves to the beams of one fan. */
  void meet(Ray[] rays, Wind wind) {
    float x = rays[0].originX;
    float gap = Math.max(minX - x, x - maxX);
    if (gap >= rays[0].beams.maxRange) {
      return;
    }
    int firstAbove = rowsBelow(rays[0].originY - width);
    int firstBelow = rowsBelow(rays[0].originY) - 1;
    for (Ray ray : rays) {
      if (gap < ray.range) {
        meet(ray, wind, ray.directionY > 0 ? firstAbove : firstBelow);
      }
    }
  }

  private void meet(Ray ray, Wind wind, int firstRow) {
    boolean forwards = ray.directionX > 0;
    boolean upwards = ray.directionZ > 0;
    int enter =
        Math.max(
            ticks(((forwards ? minX : maxX) - ray.originX) * ray.inverseX),
            ticks(((upwards ? minZ : maxZ) - ray.originZ) * ray.inverseZ));
    int leave =
        Math.min(
            ticks(ray.range),
            Math.min(
                ticks(((forwards ? maxX : minX) - ray.originX) * ray.inverseX),
                ticks(((upwards ? maxZ : minZ) - ray.originZ) * ray.inverseZ)));
    if (enter >= leave) {
      return;
    }
    int step = sign(ray.directionY);
    float nearSide = (step > 0 ? 0 : width) - ray.originY;
    float crossing = width * Math.abs(ray.inverseY);
    for (int row = firstRow; row >= 0 && row < rowMinY.length; row += step) {
      float toRow = (rowMinY[row] + nearSide) * ray.inverseY;
      int from = Math.max(enter, ticks(toRow));
      int to = Math.min(leave, ticks(toRow + crossing));
      if (from >= leave || (from < to && walk(ray, wind, row, from, to))) {
        return;
      }
    }
  }

  /** How many rows start below {@code y}. */
  private int rowsBelow(float y) {
    int found = Arrays.binarySearch(rowMinY, y);
    return found < 0 ? ~found : found;
  }

  /** Walks one row's cells between two ranges, and returns whether a leaf stopped the beam. */
  private boolean walk(Ray ray, Wind wind, int row, int enter, int leave) {
    // Moving the beam against the wind is moving the plant with it.
    float start = enter * TICK;
    int plant = Wind.plant(ray.originX + start * ray.directionX, row);
    float sway = swayPerHeight * (ray.originZ + start * ray.directionZ - minZ);
    float x = (ray.originX - sway * wind.along(plant) - minX) * perCell + MARGIN;
    float y = (ray.originY - sway * wind.across(plant) - rowMinY[row]) * perCell + MARGIN;
    float z = (ray.originZ - minZ) * perCell + MARGIN;
    int i = (int) (x + start * perCell * ray.directionX);
    int j = (int) (y + start * perCell * ray.directionY);
    int k = (int) (z + start * perCell * ray.directionZ);
    int stepX = sign(ray.directionX);
    int stepY = sign(ray.directionY);
    int stepZ = sign(ray.directionZ);
    int nextX = ticks((i + ((stepX + 1) >> 1) - x) * cellSize * ray.inverseX);
    int nextY = ticks((j + ((stepY + 1) >> 1) - y) * cellSize * ray.inverseY);
    int nextZ = ticks((k + ((stepZ + 1) >> 1) - z) * cellSize * ray.inverseZ);
    int perX = ticks(cellSize * Math.abs(ray.inverseX));
    int perY = ticks(cellSize * Math.abs(ray.inverseY));
    int perZ = ticks(cellSize * Math.abs(ray.inverseZ));
    for (int from = enter; from < leave; ) {
      int to = Math.min(nextX, Math.min(nextY, nextZ));
      int at = (row * countX + i) * countY + j;
      if (((stacks[at] >>> k) & 1) != 0) {
        int shape = Leaves.shapeOf(at * Long.SIZE + k);
        float flutter = wind.flutter(plant, shape);
        if (leaves.meet(
            ray, shape, flutter, x - i, y - j, z - k, from * TICK, to * TICK, cellSize)) {
          return true;
        }
      }
      // Masks of all ones choose the wall that comes first: a branch here would be a coin toss.
      int crossesX = (nextX - to - 1) >> 31;
      int crossesY = (nextY - to - 1) >> 31;
      int crossesZ = (nextZ - to - 1) >> 31;
      i += stepX & crossesX;
      j += stepY & crossesY;
      k += stepZ & crossesZ;
      nextX += perX & crossesX;
      nextY += perY & crossesY;
      nextZ += perZ & crossesZ;
      from = to;
    }
    return false;
  }

  /** A range in whole ticks, from zero to a bound that leaves room for sums. */
  private static int ticks(float metres) {
    return Math.max(0, Math.min(MAX_TICKS, (int) (metres * (1 / TICK))));
  }

  private static int sign(float value) {
    return (Float.floatToRawIntBits(value) >> 31) | 1;
  }
}
