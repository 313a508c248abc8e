package headland.core.registration;

import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import headland.core.kernel.Kernels;

/**
 * Distances from one part's points to the map, each linear in a small turn and shift of the part.
 */
final class Constraints {
  private static final float KERNEL = 6f;
  private static final float STABLE = 0.04f;
  private final Kernels kernels;
  private final float[][] jacobian = new float[6][0];
  private float[] distances = new float[0];
  private float[] residuals = new float[0];
  private float[] weights = new float[0];
  private float[] weighted = new float[0];
  private float[] variances = new float[0];
  private float[] firsts = new float[0];
  private int size;
  int points;

  Constraints(Kernels kernels) {
    this.kernels = kernels;
  }

  void clear(int capacity) {
    size = 0;
    points = 0;
    if (distances.length < capacity) {
      int length = 2 * capacity;
      for (int i = 0; i < 6; i++) jacobian[i] = new float[length];
      distances = new float[length];
      residuals = new float[length];
      weights = new float[length];
      weighted = new float[length];
      variances = new float[length];
      firsts = new float[length];
    }
  }

  void add(
      float x,
      float y,
      float z,
      float nx,
      float ny,
      float nz,
      float distance,
      float variance,
      float slackVariance,
      boolean first) {
    float scale = 1 / (float) Math.sqrt(variance + slackVariance);
    nx *= scale;
    ny *= scale;
    nz *= scale;
    int i = size++;
    jacobian[0][i] = y * nz - z * ny;
    jacobian[1][i] = z * nx - x * nz;
    jacobian[2][i] = x * ny - y * nx;
    jacobian[3][i] = nx;
    jacobian[4][i] = ny;
    jacobian[5][i] = nz;
    distances[i] = distance * scale;
    variances[i] = variance;
    firsts[i] = first ? 1 : 0;
  }

  /** Fills the 6 x 7 matrix [H | g] of the robust cost at {@code step} from the matched pose. */
  void linearise(double[] step, double[] equations) {
    System.arraycopy(distances, 0, residuals, 0, size);
    for (int i = 0; i < 6; i++) {
      kernels.addScaled(jacobian[i], (float) step[i], residuals, size);
    }
    for (int i = 0; i < size; i++) {
      float w = 1 / (1 + residuals[i] * residuals[i] * (1 / KERNEL));
      weights[i] = w * w;
    }
    for (int i = 0; i < 6; i++) {
      kernels.multiply(jacobian[i], weights, weighted, size);
      for (int j = i; j < 6; j++) {
        equations[7 * i + j] = equations[7 * j + i] = kernels.dot(weighted, jacobian[j], size);
      }
      equations[7 * i + 6] = kernels.dot(weighted, residuals, size);
    }
  }

  double inliers() {
    return kernels.dot(weights, firsts, size);
  }

  Mat3 stableInformation() {
    double xx = 0, xy = 0, xz = 0, yy = 0, yz = 0, zz = 0;
    for (int i = 0; i < size; i++) {
      float w = variances[i] < STABLE * STABLE ? weights[i] : 0;
      float x = jacobian[3][i], y = jacobian[4][i], z = jacobian[5][i];
      xx += w * x * x;
      xy += w * x * y;
      xz += w * x * z;
      yy += w * y * y;
      yz += w * y * z;
      zz += w * z * z;
    }
    return new Mat3(new Vec3(xx, xy, xz), new Vec3(xy, yy, yz), new Vec3(xz, yz, zz));
  }
}
