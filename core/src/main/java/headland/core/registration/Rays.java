package headland.core.registration;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;

/**
 * Some points of a sample, placed in the world: as offsets from the sensor along the world's axes,
 * and as whole numbers from which every grid's voxel follows by a shift. The numbers wrap around,
 * so they are as exact a hundred kilometres from the origin as beside it. A reusable workspace.
 */
final class Rays {
  /** The step of the whole numbers: about a tenth of a millimetre. */
  static final float UNIT_METRES = 1f / 8192;

  int size;
  float[] x = {};
  float[] y = {};
  float[] z = {};
  float[] ranges = {};
  float[] elevations = {};
  int[] gridX = {};
  int[] gridY = {};
  int[] gridZ = {};

  /** The first level of the map that each ray visits. */
  int[] levels = {};

  /** After {@link #sortByLevel}: the rays in order of that level, and where each level starts. */
  int[] byLevel = {};

  final int[] levelStarts = new int[SurfelMap.LEVELS + 1];

  /** Takes every {@code stride}th point from {@code from} up to {@code to}. */
  void place(ScanSample sample, int from, int to, int stride, Pose worldFromSensor) {
    resize(Math.ceilDiv(to - from, stride));
    double[] m = worldFromSensor.rows();
    Vec3 sensor = worldFromSensor.translation();
    placeAxis(sample, from, stride, Vec3.of(m, 0), sensor.x(), x, gridX);
    placeAxis(sample, from, stride, Vec3.of(m, 4), sensor.y(), y, gridY);
    placeAxis(sample, from, stride, Vec3.of(m, 8), sensor.z(), z, gridZ);
    for (int i = 0; i < size; i++) {
      ranges[i] = sample.ranges()[from + i * stride];
      elevations[i] = sample.elevations()[from + i * stride];
    }
  }

  void sortByLevel() {
    Buckets.sort(levels, size, levelStarts, byLevel);
  }

  private void placeAxis(
      ScanSample sample, int from, int stride, Vec3 row, double sensor, float[] out, int[] grid) {
    float[] px = sample.points().x();
    float[] py = sample.points().y();
    float[] pz = sample.points().z();
    float a = (float) row.x();
    float b = (float) row.y();
    float c = (float) row.z();
    int origin = (int) Math.round(sensor / UNIT_METRES);
    for (int i = 0, j = from; i < size; i++, j += stride) {
      out[i] = a * px[j] + b * py[j] + c * pz[j];
    }
    for (int i = 0; i < size; i++) {
      grid[i] = origin + Math.round(out[i] * (1 / UNIT_METRES));
    }
  }

  private void resize(int count) {
    size = count;
    if (x.length < count) {
      int length = count + count / 2;
      x = new float[length];
      y = new float[length];
      z = new float[length];
      ranges = new float[length];
      elevations = new float[length];
      gridX = new int[length];
      gridY = new int[length];
      gridZ = new int[length];
      levels = new int[length];
      byLevel = new int[length];
    }
  }
}
