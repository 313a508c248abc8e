package headland.mapping.odometry;

import headland.core.cloud.Cloud;
import headland.core.registration.ScanSample;

/**
 * A scan's sample as measured, in slices of equal time from the latest to the earliest.
 *
 * @param sliceSeconds zero if the points have no times
 * @param shares how far back through its slice each point came, from 0 to 1
 */
record SlicedScan(long time, ScanSample sample, double sliceSeconds, float[] shares) {
  SlicedScan withoutPoints() {
    return new SlicedScan(time, ScanSample.of(Cloud.allocate(0), new int[2]), 0, new float[0]);
  }
}
