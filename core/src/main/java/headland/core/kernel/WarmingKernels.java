package headland.core.kernel;

import headland.core.cloud.Cloud;

/**
 * The scalar kernels at first, and the fastest ones once a run has proved long. Until it has been
 * compiled, vector code is so slow that it takes minutes of scans to repay. The change comes at a
 * fixed scan, so results do not depend on timing.
 */
public final class WarmingKernels implements Kernels {
  /** Warming up costs about 0.15 s, and then saves about 0.05 ms a scan. */
  private static final int SCALAR_SCANS = 3000;

  private Kernels current = new ScalarKernels();
  private long scans;

  /** Counts a scan. No kernel may be running meanwhile. */
  public void countScan() {
    if (++scans == SCALAR_SCANS) {
      current = Kernels.fastest();
    }
  }

  @Override
  public float dot(float[] a, float[] b, int count) {
    return current.dot(a, b, count);
  }

  @Override
  public int beyond(Cloud cloud, float[] thresholds, int offset, float scale, int[] chosen) {
    return current.beyond(cloud, thresholds, offset, scale, chosen);
  }
}
