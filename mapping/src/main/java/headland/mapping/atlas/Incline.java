package headland.mapping.atlas;

import headland.core.geometry.Mat3;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import java.util.List;

/** A plane, by its rise along x and y and its height at the origin. */
record Incline(double riseX, double riseY, double height) {
  private static final int ROUNDS = 8;

  /** Holds a plane through too few points level. */
  private static final Mat3 PRIOR = Mat3.diagonal(new Vec3(1, 1, 1e-6));

  /**
   * Fits points of which many may lie far above it, and a few below.
   *
   * @param roughness how far from it the others lie
   */
  static Incline under(List<Vec3> points, double roughness) {
    Vec3 plane = Vec3.ZERO;
    for (int round = 0; round < ROUNDS; round++) {
      double width = round == 0 ? Double.MAX_VALUE : roughness * Math.max(1, 16 >> round);
      Mat3 normal = PRIOR;
      Vec3 pull = Vec3.ZERO;
      for (Vec3 point : points) {
        Vec3 row = new Vec3(point.x(), point.y(), 1);
        double above = (point.z() - plane.dot(row)) / width;
        double weight = 1 / (1 + (above > 0 ? above * above : -above));
        normal = normal.plus(Mat3.outer(row, row.times(weight)));
        pull = pull.plus(row.times(weight * point.z()));
      }
      plane = normal.inverse().times(pull);
    }
    return new Incline(plane.x(), plane.y(), plane.z());
  }

  float at(float x, float y) {
    return (float) (riseX * x + riseY * y + height);
  }

  /** The turn that tips a level plane onto this one. */
  Rotation tilt() {
    return Rotation.between(Vec3.Z, new Vec3(-riseX, -riseY, 1));
  }
}
