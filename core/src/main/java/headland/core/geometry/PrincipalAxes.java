package headland.core.geometry;

/**
 * The eigenvalues and eigenvectors of a symmetric 3 x 3 matrix, such as a covariance.
 *
 * @param values from the least to the greatest
 * @param axes the unit eigenvectors as rows, in the same order
 */
public record PrincipalAxes(Vec3 values, Mat3 axes) {
  /** In closed form: the best separated axis first, then a plane rotation for the other two. */
  public static PrincipalAxes of(Mat3 matrix) {
    double mean = matrix.trace() / 3;
    Mat3 centred = matrix.minus(Mat3.IDENTITY.times(mean));
    double spread =
        Math.sqrt(
            (centred.row0().dot(centred.row0())
                    + centred.row1().dot(centred.row1())
                    + centred.row2().dot(centred.row2()))
                / 6);
    if (spread <= Math.abs(mean) * 1e-12) {
      return new PrincipalAxes(new Vec3(mean, mean, mean), Mat3.IDENTITY);
    }
    Mat3 scaled = centred.times(1 / spread);
    double skew = scaled.determinant();
    double outlier = Math.copySign(largestRoot(Math.abs(skew)), skew);
    Vec3 lone = nullVector(scaled.minus(Mat3.IDENTITY.times(outlier)));
    double loneValue = mean + spread * outlier;

    Vec3 u = lone.perpendicular();
    Vec3 v = lone.cross(u);
    double uu = u.dot(matrix.times(u));
    double uv = u.dot(matrix.times(v));
    double middle = (3 * mean - loneValue) / 2;
    double half = uu - middle;
    double radius = Math.sqrt(half * half + uv * uv);
    Vec3 high = u;
    if (radius > 0) {
      high =
          half >= 0
              ? u.times(radius + half).plus(v.times(uv)).unit()
              : u.times(uv).plus(v.times(radius - half)).unit();
    }
    Vec3 low = lone.cross(high);
    return outlier > 0
        ? new PrincipalAxes(
            new Vec3(middle - radius, middle + radius, loneValue), new Mat3(low, high, lone))
        : new PrincipalAxes(
            new Vec3(loneValue, middle - radius, middle + radius), new Mat3(lone, low, high));
  }

  /** Of x^3 - 3x = c with c from 0 to 2. It lies from sqrt(3) to 2, where Newton is quick. */
  private static double largestRoot(double c) {
    double x = 1.7360 + 0.1345 * c;
    for (int step = 0; step < 2; step++) {
      x -= (x * x * x - 3 * x - c) / (3 * x * x - 3);
    }
    return x;
  }

  /** Of a matrix of rank two: the longest cross product of its rows. */
  private static Vec3 nullVector(Mat3 m) {
    return longer(
            longer(m.row0().cross(m.row1()), m.row0().cross(m.row2())), m.row1().cross(m.row2()))
        .unit();
  }

  private static Vec3 longer(Vec3 a, Vec3 b) {
    return a.dot(a) >= b.dot(b) ? a : b;
  }
}
