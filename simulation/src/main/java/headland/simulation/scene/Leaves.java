package headland.simulation.scene;

import headland.core.geometry.Vec3;
import headland.simulation.Noise;

/**
 * The leaves that a cell of foliage can hold: discs of many sizes, places and tilts, cut off at the
 * cell's walls. Lengths are in cells.
 */
final class Leaves {
  private static final int SHAPE_BITS = 9;
  static final int SHAPES = 1 << SHAPE_BITS;

  // A shape's fields in the array: its centre, its normal, then these.
  private static final int RADIUS = 6;
  private static final int REFLECTANCE = 7;
  private static final int STRIDE = 8;

  /** How far a leaf flutters along its normal in the strongest gust. */
  private static final float FLUTTER = 0.15f;

  private final float[] fields = new float[STRIDE * SHAPES];

  Leaves(Noise noise) {
    for (int shape = 0; shape < SHAPES; shape++) {
      Noise leaf = noise.fork(shape);
      // Leaves face the sky more often than not.
      Vec3 normal = leaf.gaussianVector(3).plus(Vec3.Z.times(0.7)).unit();
      int at = STRIDE * shape;
      for (int axis = 0; axis < 3; axis++) {
        fields[at + axis] = (float) leaf.between(axis, 0.1, 0.9);
        fields[at + 3 + axis] = (float) normal.get(axis);
      }
      fields[at + RADIUS] = (float) leaf.between(RADIUS, 0.45, 0.75);
      fields[at + REFLECTANCE] = (float) leaf.between(REFLECTANCE, 0.35, 0.55);
    }
  }

  /** The shape that a numbered cell holds, always the same. */
  static int shapeOf(int cell) {
    int mixed = cell * 0x9E3779B1;
    return ((mixed ^ (mixed >>> 15)) * 0x85EBCA6B) >>> (Integer.SIZE - SHAPE_BITS);
  }

  /**
   * Offers a leaf to a beam that is inside its cell from range {@code enter} to {@code leave}.
   *
   * @param x the beam's origin relative to the cell's corner, as are {@code y} and {@code z}
   * @return whether the leaf stops the beam
   */
  boolean meet(
      Ray ray,
      int shape,
      float flutter,
      float x,
      float y,
      float z,
      float enter,
      float leave,
      float cellSize) {
    float[] f = fields;
    int at = STRIDE * shape;
    float toX = f[at] - x;
    float toY = f[at + 1] - y;
    float toZ = f[at + 2] - z;
    float facing =
        ray.directionX * f[at + 3] + ray.directionY * f[at + 4] + ray.directionZ * f[at + 5];
    float cells =
        (toX * f[at + 3] + toY * f[at + 4] + toZ * f[at + 5] + FLUTTER * flutter) / facing;
    float distance = cells * cellSize;
    if (!((distance - enter) * (leave - distance) > 0)) {
      return false;
    }
    float offX = cells * ray.directionX - toX;
    float offY = cells * ray.directionY - toY;
    float offZ = cells * ray.directionZ - toZ;
    float inside = f[at + RADIUS] - (float) Math.sqrt(offX * offX + offY * offY + offZ * offZ);
    // A beam wider than a leaf is stopped by several together, which this stands in for.
    float beamRadius = Math.min(ray.beams.radiusAt(distance), cellSize / 4);
    float cover = Math.min(1, 0.5f + inside * cellSize / (2 * beamRadius));
    return cover > 0 && ray.meet(distance, cover, f[at + REFLECTANCE] * Ray.shading(facing));
  }
}
