package headland.simulation.scene;

import headland.core.geometry.Vec3;
import java.util.function.DoubleBinaryOperator;

/** The ground's height over a rectangle. Beyond it, the height at the edge continues. */
public final class Ground {
  private static final float CELLS_PER_METRE = 5;
  private static final float REFLECTANCE = 0.3f;

  /** A beam has met the ground when it is within this height of it. */
  private static final float TOLERANCE = 0.002f;

  private static final int MAX_STEPS = 8;

  private final float minX;
  private final float minY;
  private final int countX;
  private final int countY;
  private final float[] heights;
  private final float highest;

  /** Samples {@code height}, a function of x and y, between two corners. */
  public Ground(Vec3 min, Vec3 max, DoubleBinaryOperator height) {
    minX = (float) min.x();
    minY = (float) min.y();
    countX = (int) ((max.x() - minX) * CELLS_PER_METRE) + 2;
    countY = (int) ((max.y() - minY) * CELLS_PER_METRE) + 2;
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
    float cellX = Math.min(countX - 2, Math.max(0, (x - minX) * CELLS_PER_METRE));
    float cellY = Math.min(countY - 2, Math.max(0, (y - minY) * CELLS_PER_METRE));
    int i = (int) cellX;
    int j = (int) cellY;
    int at = i * countY + j;
    float shareY = cellY - j;
    float near = heights[at] + shareY * (heights[at + 1] - heights[at]);
    float far = heights[at + countY] + shareY * (heights[at + countY + 1] - heights[at + countY]);
    return near + (cellX - i) * (far - near);
  }

  /**
   * Steps the beam to the level of the ground beneath it until the two agree. A grazing beam can
   * overshoot back and forth, so steps are halved whenever they change direction.
   */
  void meet(Ray ray) {
    if (ray.directionZ >= 0 || (highest - ray.originZ) * ray.inverseZ >= ray.range) {
      return;
    }
    float distance = -ray.originZ * ray.inverseZ;
    float gain = ray.inverseZ;
    float previous = 0;
    for (int step = 0; step < MAX_STEPS; step++) {
      float x = ray.originX + distance * ray.directionX;
      float y = ray.originY + distance * ray.directionY;
      float clearance = ray.originZ + distance * ray.directionZ - height(x, y);
      if (clearance * previous < 0) {
        gain /= 2;
      }
      distance -= gain * clearance;
      if (Math.abs(clearance) < TOLERANCE) {
        break;
      }
      previous = clearance;
    }
    ray.meet(distance, 1, REFLECTANCE * Ray.shading(ray.directionZ));
  }
}
