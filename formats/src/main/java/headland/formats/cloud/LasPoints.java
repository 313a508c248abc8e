package headland.formats.cloud;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;

/**
 * Some consecutive points of a LAS or LAZ file, as columns of equal length, in the file's own
 * coordinate system.
 *
 * @param gpsSeconds zero if the point format has no times
 * @param classes as ASPRS numbers them, unsigned: 2 is ground
 */
public record LasPoints(
    double[] x, double[] y, double[] z, float[] intensity, double[] gpsSeconds, byte[] classes) {
  static LasPoints allocate(int size) {
    return new LasPoints(
        new double[size],
        new double[size],
        new double[size],
        new float[size],
        new double[size],
        new byte[size]);
  }

  public int size() {
    return x.length;
  }

  /** The points less {@code origin}. Within 16 km of it they are good to half a millimetre. */
  public Cloud about(Vec3 origin) {
    return new Cloud(
        size(), less(x, origin.x()), less(y, origin.y()), less(z, origin.z()), intensity);
  }

  /** Turns the integers that the file stores, which the columns hold so far, into coordinates. */
  LasPoints scaled(LasHeader header) {
    scale(x, header.scale().x(), header.offset().x());
    scale(y, header.scale().y(), header.offset().y());
    scale(z, header.scale().z(), header.offset().z());
    return this;
  }

  private static void scale(double[] values, double scale, double offset) {
    for (int i = 0; i < values.length; i++) {
      values[i] = values[i] * scale + offset;
    }
  }

  private static float[] less(double[] values, double origin) {
    float[] local = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      local[i] = (float) (values[i] - origin);
    }
    return local;
  }
}
