package headland.core.kernel;

/** The kernels as plain loops: the fallback, and the oracle that the vector ones are tested by. */
final class ScalarKernels implements Kernels {
  @Override
  public float dot(float[] a, float[] b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  @Override
  public void multiply(float[] a, float[] b, float[] product, int count) {
    for (int i = 0; i < count; i++) {
      product[i] = a[i] * b[i];
    }
  }

  @Override
  public void addScaled(float[] a, float factor, float[] sum, int count) {
    for (int i = 0; i < count; i++) {
      sum[i] += factor * a[i];
    }
  }
}
