package headland.core.kernel;

/** The loops that run over every point. Each gives the same result on every call. */
public interface Kernels {
  /** The Vector API's kernels if the JVM was started with its module, else the scalar ones. */
  static Kernels fastest() {
    return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
        ? new VectorKernels()
        : new ScalarKernels();
  }

  /** The sum of {@code a[i] * b[i]} below {@code count}. */
  float dot(float[] a, float[] b, int count);

  /** Sets {@code product[i] = a[i] * b[i]} below {@code count}. */
  void multiply(float[] a, float[] b, float[] product, int count);

  /** Adds {@code factor * a[i]} to {@code sum[i]} below {@code count}. */
  void addScaled(float[] a, float factor, float[] sum, int count);
}
