package headland.core.registration;

import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import headland.core.kernel.Kernels;
import org.ejml.data.DMatrixRMaj;

/**
 * The distances from one part's points to the map, in standard deviations, each linear in a small
 * turn and shift of the part. Held as columns, and reused from scan to scan.
 */
final class Constraints {
  /** The squared distance at which the Geman-McClure kernel cuts a weight to a quarter. */
  private static final float KERNEL = 2;

  private final Kernels kernels;
  private final float[][] jacobian = new float[6][];
  private float[] distances = {};
  private float[] rodParallaxes = {};
  private float[] firstOfPoint = {};
  private float[] stable = {};
  private float[] residuals = {};
  private float[] weights = {};
  private float[] weighted = {};
  private int size;

  /** The normal equations at the last step given: turn first, then shift. */
  final DMatrixRMaj hessian = new DMatrixRMaj(6, 6);

  final DMatrixRMaj gradient = new DMatrixRMaj(6, 1);

  Constraints(Kernels kernels) {
    this.kernels = kernels;
  }

  /** Empties the columns, with room for two axes a point. */
  void clear(int points) {
    size = 0;
    if (distances.length <= 2 * points) {
      int length = 3 * points + 1;
      for (int i = 0; i < 6; i++) {
        jacobian[i] = new float[length];
      }
      distances = new float[length];
      rodParallaxes = new float[length];
      firstOfPoint = new float[length];
      stable = new float[length];
      residuals = new float[length];
      weights = new float[length];
      weighted = new float[length];
    }
  }

  /** Adds a ray's signed distance in metres along the direction n. */
  void add(Rays rays, int ray, float nx, float ny, float nz, float distance, float variance) {
    float scale = 1 / (float) Math.sqrt(variance);
    int i = size++;
    jacobian[0][i] = (rays.y[ray] * nz - rays.z[ray] * ny) * scale;
    jacobian[1][i] = (rays.z[ray] * nx - rays.x[ray] * nz) * scale;
    jacobian[2][i] = (rays.x[ray] * ny - rays.y[ray] * nx) * scale;
    jacobian[3][i] = nx * scale;
    jacobian[4][i] = ny * scale;
    jacobian[5][i] = nz * scale;
    distances[i] = distance * scale;
    rodParallaxes[i] = scale;
  }

  /**
   * Completes the constraint that was added last.
   *
   * @param rodParallax what {@link DepthBias} multiplies, or zero if this is no rod to learn from
   */
  void describeLast(boolean firstOfItsPoint, boolean onStructure, float rodParallax) {
    firstOfPoint[size - 1] = firstOfItsPoint ? 1 : 0;
    stable[size - 1] = onStructure ? 1 : 0;
    rodParallaxes[size - 1] *= rodParallax;
  }

  /** Reweights the distances at {@code step} from the matched pose, and sums the equations. */
  void linearise(double[] step) {
    System.arraycopy(distances, 0, residuals, 0, size);
    for (int i = 0; i < 6; i++) {
      addScaled(jacobian[i], (float) step[i], residuals, size);
    }
    weigh(residuals, weights, size);
    for (int i = 0; i < 6; i++) {
      multiply(jacobian[i], weights, weighted, size);
      for (int j = i; j < 6; j++) {
        hessian.set(i, j, kernels.dot(weighted, jacobian[j], size));
        hessian.set(j, i, hessian.get(i, j));
      }
      gradient.set(i, kernels.dot(weighted, residuals, size));
    }
  }

  /** How many points lie on the map, each counted by its weight. */
  double inliers() {
    return kernels.dot(weights, firstOfPoint, size);
  }

  /** The information about the position that comes from surfaces and rods. */
  Mat3 stableInformation() {
    Vec3[] rows = new Vec3[3];
    for (int i = 0; i < 3; i++) {
      multiply(jacobian[3 + i], weights, weighted, size);
      multiply(weighted, stable, weighted, size);
      rows[i] =
          new Vec3(
              kernels.dot(weighted, jacobian[3], size),
              kernels.dot(weighted, jacobian[4], size),
              kernels.dot(weighted, jacobian[5], size));
    }
    return new Mat3(rows[0], rows[1], rows[2]);
  }

  void teach(DepthBias bias) {
    multiply(rodParallaxes, weights, weighted, size);
    bias.learn(kernels.dot(weighted, residuals, size), kernels.dot(weighted, rodParallaxes, size));
  }

  private static void weigh(float[] residuals, float[] weights, int count) {
    for (int i = 0; i < count; i++) {
      float root = KERNEL / (KERNEL + residuals[i] * residuals[i]);
      weights[i] = root * root;
    }
  }

  private static void multiply(float[] a, float[] b, float[] product, int count) {
    for (int i = 0; i < count; i++) {
      product[i] = a[i] * b[i];
    }
  }

  private static void addScaled(float[] a, float factor, float[] sum, int count) {
    for (int i = 0; i < count; i++) {
      sum[i] += factor * a[i];
    }
  }
}
