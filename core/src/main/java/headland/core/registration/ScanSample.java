package headland.core.registration;

import headland.core.cloud.Cloud;

/**
 * The points of a scan that take part in registration, in the sensor's frame. They come in parts,
 * each of which moves as one rigid piece: slices of the sweep's time, or any split of a still scan.
 *
 * @param elevations the sine of each beam's angle above the sensor's xy plane, before deskewing,
 *     which tells the rings of a spinning LiDAR apart
 * @param partStarts the index at which each part starts, then the number of points
 */
public record ScanSample(Cloud points, float[] ranges, float[] elevations, int[] partStarts) {
  /** Measures the ranges and elevations of points that are as the sensor saw them. */
  public static ScanSample of(Cloud points, int[] partStarts) {
    float[] ranges = new float[points.size()];
    float[] elevations = new float[points.size()];
    float[] x = points.x();
    float[] y = points.y();
    float[] z = points.z();
    for (int i = 0; i < ranges.length; i++) {
      ranges[i] = (float) Math.sqrt(x[i] * x[i] + y[i] * y[i] + z[i] * z[i]);
      elevations[i] = z[i] / ranges[i];
    }
    return new ScanSample(points, ranges, elevations, partStarts);
  }

  /** The same beams with their points moved, as by deskewing. */
  public ScanSample movedTo(Cloud moved) {
    return new ScanSample(moved, ranges, elevations, partStarts);
  }

  public int size() {
    return points.size();
  }

  public int parts() {
    return partStarts.length - 1;
  }
}
