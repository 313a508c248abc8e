package headland.core.kernel;

import headland.core.cloud.Cloud;

/**
 * The hot loops that the JIT compiler cannot vectorise by itself. Sums have a fixed order, so that
 * on one machine each implementation always gives the same bits.
 */
public interface Kernels {
  /** The Vector API's kernels if the JVM was started with its module, else the scalar ones. */
  static Kernels fastest() {
    return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
        ? new VectorKernels()
        : new ScalarKernels();
  }

  /** The sum of {@code a[i] * b[i]} below {@code count}. */
  float dot(float[] a, float[] b, int count);

  /**
   * Lists the points that lie further from the origin than their own threshold.
   *
   * @param thresholds squared ranges before scaling; point {@code i} has {@code offset + i}
   * @param chosen receives the indices in order; as long as the cloud
   * @return how many there are
   */
  int beyond(Cloud cloud, float[] thresholds, int offset, float scale, int[] chosen);
}
