package headland.core.cloud;

import headland.core.geometry.Vec3;

/**
 * Points as columns, in metres. Only the first {@code size} entries of each column count. The
 * arrays are shared, not copied: nobody changes them once the cloud is handed on.
 *
 * @param intensity on the sensor's own scale; zero where it gives none
 */
public record Cloud(int size, float[] x, float[] y, float[] z, float[] intensity) {
  public Cloud {
    if (Math.min(Math.min(x.length, y.length), Math.min(z.length, intensity.length)) < size) {
      throw new IllegalArgumentException("A column is shorter than " + size + " points");
    }
  }

  /** A cloud of {@code size} points at the origin, for its maker to fill. */
  public static Cloud allocate(int size) {
    return new Cloud(size, new float[size], new float[size], new float[size], new float[size]);
  }

  /** The first {@code count} points, sharing these columns. */
  public Cloud first(int count) {
    return new Cloud(count, x, y, z, intensity);
  }

  public Vec3 point(int index) {
    return new Vec3(x[index], y[index], z[index]);
  }
}
