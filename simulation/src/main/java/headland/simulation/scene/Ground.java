package headland.simulation.scene;

import headland.core.geometry.Vec3;
import java.util.function.DoubleBinaryOperator;

/** The ground's height over a rectangle. Beyond it, the height at the edge continues. */
public final class Ground {
  private static final float CELLS_PER_METRE = 5;
  private static final float REFLECTANCE = 0.3f;

  /** A beam has met the ground when it is within this height of it. */
  private static final float TOLERANCE = 0.002f;

  private static final int MAX_STEPS = 7;
  private static final int JOINT_STEPS = 1;
  private static final int FRACTION_BITS = 12;
  private static final int ONE_CELL = 1 << FRACTION_BITS;

  private final float minX;
  private final float minY;
  private final int lastX;
  private final int lastY;
  private final int countY;
  private final float[] heights;
  private final float highest;

  /** Samples {@code height}, a function of x and y, between two corners. */
  public Ground(Vec3 min, Vec3 max, DoubleBinaryOperator height) {
    minX = (float) min.x();
    minY = (float) min.y();
    int countX = (int) ((max.x() - minX) * CELLS_PER_METRE) + 2;
    countY = (int) ((max.y() - minY) * CELLS_PER_METRE) + 2;
    lastX = (countX - 2) * ONE_CELL;
    lastY = (countY - 2) * ONE_CELL;
    heights = new float[countX * countY];
    float top = -Float.MAX_VALUE;
    for (int i = 0; i < heights.length; i++) {
      int row = i / countY;
      float x = minX + row / CELLS_PER_METRE;
      heights[i] = (float) height.applyAsDouble(x, minY + (i % countY) / CELLS_PER_METRE);
      top = Math.max(top, heights[i]);
    }
    highest = top;
  }

  public float height(float x, float y) {
    // In fixed point, because clamping an integer is several times faster than clamping a float.
    int fixedX = Math.min(lastX, Math.max(0, (int) ((x - minX) * (CELLS_PER_METRE * ONE_CELL))));
    int fixedY = Math.min(lastY, Math.max(0, (int) ((y - minY) * (CELLS_PER_METRE * ONE_CELL))));
    int at = (fixedX >> FRACTION_BITS) * countY + (fixedY >> FRACTION_BITS);
    float shareX = (fixedX & (ONE_CELL - 1)) * (1f / ONE_CELL);
    float shareY = (fixedY & (ONE_CELL - 1)) * (1f / ONE_CELL);
    float near = heights[at] + shareY * (heights[at + 1] - heights[at]);
    float far = heights[at + countY] + shareY * (heights[at + countY + 1] - heights[at + countY]);
    return near + shareX * (far - near);
  }

  /**
   * Steps each descending beam to the level of the ground beneath it until the two agree. All take
   * their first steps together, so that the processor can overlap them.
   *
   * @param rays from the lowest to the highest, none yet stopped
   * @param distances workspace, one for each ray
   */
  void meet(Ray[] rays, float[] distances) {
    int count = 0;
    while (count < rays.length && rays[count].directionZ < 0) {
      distances[count] = -rays[count].originZ * rays[count].inverseZ;
      count++;
    }
    for (int step = 0; step < JOINT_STEPS; step++) {
      for (int i = 0; i < count; i++) {
        distances[i] -= rays[i].inverseZ * clearance(rays[i], distances[i]);
      }
    }
    for (int i = 0; i < count; i++) {
      Ray ray = rays[i];
      if ((highest - ray.originZ) * ray.inverseZ < ray.range) {
        ray.meet(settle(ray, distances[i]), 1, REFLECTANCE * Ray.shading(ray.directionZ));
      }
    }
  }

  /** A grazing beam can overshoot back and forth, so steps are halved whenever they turn round. */
  private float settle(Ray ray, float guess) {
    float distance = guess;
    float gain = ray.inverseZ;
    float previous = 0;
    for (int step = 0; step < MAX_STEPS; step++) {
      float clearance = clearance(ray, distance);
      if (clearance * previous < 0) {
        gain /= 2;
      }
      distance -= gain * clearance;
      if (Math.abs(clearance) < TOLERANCE) {
        break;
      }
      previous = clearance;
    }
    return distance;
  }

  private float clearance(Ray ray, float distance) {
    float x = ray.originX + distance * ray.directionX;
    float y = ray.originY + distance * ray.directionY;
    return ray.originZ + distance * ray.directionZ - height(x, y);
  }
}
