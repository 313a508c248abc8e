package headland.formats.cloud;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The inner loop of decoding: copies the points that have a return from a table into columns. It
 * works a block at a time, so that every field after the first is read from the nearest cache.
 */
final class ReturnFilter {
  /** 256 of the widest vendor's points, and their five columns, fit in 32 KB. */
  private static final int BLOCK = 256;

  private final double[] x = new double[BLOCK];
  private final double[] y = new double[BLOCK];
  private final double[] z = new double[BLOCK];
  private final double[] intensity = new double[BLOCK];
  private final double[] time = new double[BLOCK];
  private double[] keptTimes = new double[0];
  private double firstTime;
  private double lastTime;
  private boolean metZero;
  private boolean metNonFinite;

  /** The fields that make a scan. */
  record Fields(
      PointField x,
      PointField y,
      PointField z,
      @Nullable PointField intensity,
      @Nullable PointField time) {}

  /** False for the origin and for anything NaN or infinite, which is how drivers mark no return. */
  static boolean isReturn(double x, double y, double z) {
    double size = Math.abs(x) + Math.abs(y) + Math.abs(z);
    return size > 0 && size < Float.MAX_VALUE;
  }

  /** The table's returns, less {@code origin}. */
  Cloud keep(PointTable table, Fields fields, Vec3 origin) {
    if (keptTimes.length < table.count()) {
      keptTimes = new double[table.count()];
    }
    firstTime = Double.POSITIVE_INFINITY;
    lastTime = Double.NEGATIVE_INFINITY;
    metZero = false;
    metNonFinite = false;
    Cloud cloud = Cloud.allocate(table.count());
    ByteBuffer data = table.data();
    int kept = 0;
    for (int start = 0; start < table.count(); start += BLOCK) {
      int count = Math.min(BLOCK, table.count() - start);
      load(fields.x, data, start, count, x);
      load(fields.y, data, start, count, y);
      load(fields.z, data, start, count, z);
      load(fields.intensity, data, start, count, intensity);
      load(fields.time, data, start, count, time);
      widenTimes(count);
      kept = append(count, origin, cloud, kept);
    }
    return cloud.first(kept);
  }

  /** Whether the last table had a point at the origin. */
  boolean metZero() {
    return metZero;
  }

  boolean metNonFinite() {
    return metNonFinite;
  }

  /** The least value of the time field in the last table, with a return or without. */
  double firstTime() {
    return firstTime;
  }

  double lastTime() {
    return lastTime;
  }

  /** How long before {@link #lastTime} each of the {@code count} returns came. */
  float[] ages(int count, double secondsPerUnit) {
    float[] ages = new float[Math.max(count, 1)];
    for (int i = 0; i < count; i++) {
      ages[i] = (float) ((lastTime - keptTimes[i]) * secondsPerUnit);
    }
    return ages;
  }

  private static void load(
      @Nullable PointField field, ByteBuffer data, int start, int count, double[] values) {
    if (field == null) {
      Arrays.fill(values, 0);
    } else {
      field.read(data, start, count, values);
    }
  }

  private void widenTimes(int count) {
    double first = firstTime;
    double last = lastTime;
    for (int i = 0; i < count; i++) {
      if (time[i] > last) {
        last = time[i];
      }
      // Drivers that date their points leave a zero in those without a return.
      if (time[i] < first && (time[i] != 0 || isReturn(x[i], y[i], z[i]))) {
        first = time[i];
      }
    }
    firstTime = first;
    lastTime = last;
  }

  private int append(int count, Vec3 origin, Cloud cloud, int start) {
    int kept = start;
    for (int i = 0; i < count; i++) {
      if (isReturn(x[i], y[i], z[i]) && !Double.isNaN(time[i])) {
        cloud.x()[kept] = (float) (x[i] - origin.x());
        cloud.y()[kept] = (float) (y[i] - origin.y());
        cloud.z()[kept] = (float) (z[i] - origin.z());
        cloud.intensity()[kept] = Double.isNaN(intensity[i]) ? 0 : (float) intensity[i];
        keptTimes[kept++] = time[i];
      } else if (x[i] == 0 && y[i] == 0 && z[i] == 0) {
        metZero = true;
      } else {
        metNonFinite = true;
      }
    }
    return kept;
  }
}
