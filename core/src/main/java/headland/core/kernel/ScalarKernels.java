package headland.core.kernel;

import headland.core.cloud.Cloud;

/** The kernels as plain loops: the fallback, and the oracle that the vector ones are tested by. */
final class ScalarKernels implements Kernels {
  @Override
  public float dot(float[] a, float[] b, int count) {
    return dot(a, b, 0, count);
  }

  static float dot(float[] a, float[] b, int from, int to) {
    // Four sums, since each addition must wait for the one before it.
    float first = 0;
    float second = 0;
    float third = 0;
    float fourth = 0;
    int i = from;
    for (; i + 3 < to; i += 4) {
      first += a[i] * b[i];
      second += a[i + 1] * b[i + 1];
      third += a[i + 2] * b[i + 2];
      fourth += a[i + 3] * b[i + 3];
    }
    for (; i < to; i++) {
      first += a[i] * b[i];
    }
    return (first + second) + (third + fourth);
  }

  @Override
  public int beyond(Cloud cloud, float[] thresholds, int offset, float scale, int[] chosen) {
    return beyond(cloud, 0, thresholds, offset, scale, chosen, 0);
  }

  /** Continues from point {@code from}, with {@code count} chosen so far. */
  static int beyond(
      Cloud cloud, int from, float[] thresholds, int offset, float scale, int[] chosen, int count) {
    float[] x = cloud.x();
    float[] y = cloud.y();
    float[] z = cloud.z();
    for (int i = from; i < cloud.size(); i++) {
      chosen[count] = i;
      count += x[i] * x[i] + y[i] * y[i] + z[i] * z[i] > thresholds[offset + i] * scale ? 1 : 0;
    }
    return count;
  }
}
