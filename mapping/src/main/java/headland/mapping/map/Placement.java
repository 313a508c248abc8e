package headland.mapping.map;

import headland.core.geometry.Pose;

/** Moves points into a grid's frame, and keeps those that land inside its cube. */
final class Placement {
  private final float[] matrix = new float[12];
  private final float side;

  Placement(Pose gridFromPoints, int side) {
    double[] rows = gridFromPoints.rows();
    for (int i = 0; i < rows.length; i++) {
      matrix[i] = (float) rows[i];
    }
    this.side = side;
  }

  /** Changes {@code points} in place. */
  void apply(WeightedPoints points) {
    float[] m = matrix;
    float[] values = points.values;
    int end = points.size * WeightedPoints.STRIDE;
    points.size = 0;
    for (int at = 0; at < end; at += WeightedPoints.STRIDE) {
      float u = values[at + WeightedPoints.X];
      float v = values[at + WeightedPoints.Y];
      float w = values[at + WeightedPoints.Z];
      float x = m[0] * u + m[1] * v + m[2] * w + m[3];
      float y = m[4] * u + m[5] * v + m[6] * w + m[7];
      float z = m[8] * u + m[9] * v + m[10] * w + m[11];
      if (x >= 0 && x < side && y >= 0 && y < side && z >= 0 && z < side) {
        points.add(
            x, y, z, values[at + WeightedPoints.INTENSITY], values[at + WeightedPoints.WEIGHT]);
      }
    }
  }
}
