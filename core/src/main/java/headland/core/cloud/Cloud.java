package headland.core.cloud;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import java.util.List;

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

  /** The points of all these clouds, in order. */
  public static Cloud joined(List<Cloud> parts) {
    Cloud all = allocate(parts.stream().mapToInt(Cloud::size).sum());
    int at = 0;
    for (Cloud part : parts) {
      System.arraycopy(part.x, 0, all.x, at, part.size);
      System.arraycopy(part.y, 0, all.y, at, part.size);
      System.arraycopy(part.z, 0, all.z, at, part.size);
      System.arraycopy(part.intensity, 0, all.intensity, at, part.size);
      at += part.size;
    }
    return all;
  }

  /** The first {@code count} points, sharing these columns. */
  public Cloud first(int count) {
    return new Cloud(count, x, y, z, intensity);
  }

  /** A copy of the points with these indices. */
  public Cloud select(int[] indices) {
    Cloud chosen = allocate(indices.length);
    for (int i = 0; i < indices.length; i++) {
      chosen.x[i] = x[indices[i]];
      chosen.y[i] = y[indices[i]];
      chosen.z[i] = z[indices[i]];
      chosen.intensity[i] = intensity[indices[i]];
    }
    return chosen;
  }

  /** A copy in another frame, sharing the intensities. */
  public Cloud transformed(Pose targetFromCloud) {
    double[] m = targetFromCloud.rows();
    return new Cloud(size, combine(m, 0), combine(m, 4), combine(m, 8), intensity);
  }

  private float[] combine(double[] matrix, int row) {
    float a = (float) matrix[row];
    float b = (float) matrix[row + 1];
    float c = (float) matrix[row + 2];
    float d = (float) matrix[row + 3];
    float[] column = new float[size];
    for (int i = 0; i < size; i++) {
      column[i] = a * x[i] + b * y[i] + c * z[i] + d;
    }
    return column;
  }

  public Vec3 point(int index) {
    return new Vec3(x[index], y[index], z[index]);
  }
}
