package headland.core.registration;

import headland.core.geometry.Mat3;
import headland.core.geometry.PrincipalAxes;
import headland.core.geometry.Vec3;
import java.util.Arrays;

/**
 * What each voxel of a grid has seen, and the shape fitted to it, in flat arrays. Positions are in
 * voxel widths from the voxel's lowest corner.
 */
final class Surfels {
  static final int STRIDE = 16;

  // A shape: the mean, the number of axes that constrain, then each as direction and variance.
  static final int AXIS_COUNT = 3;
  static final int AXES = 4;

  // Running sums.
  private static final int COUNT = 0;
  private static final int POSITION = 1;
  private static final int PRODUCTS = 4;
  private static final int VIEW = 10;
  private static final int ELEVATION = 13;
  private static final int LAST_SEEN = 15;

  private static final int MIN_POINTS = 6;
  private static final int MAX_POINTS = 256;
  private static final float NOISE = 0.01f;
  private static final float EDGE_ON = 0.04f;
  private static final float ONE_RING = 0.003f;
  private static final float MIN_GAIN = 0.1f;
  private static final float FAT = 1f;
  private static final float PLANAR = 0.15f;
  private static final float SMALL = 6f;
  private static final float LINEW = 1f;
  private static final float BLOBW = 1f;

  private final float width;
  private float[] sums = new float[0];
  float[] shapes = new float[0];

  Surfels(float width) {
    this.width = width;
  }

  void reserve(int voxels) {
    if (voxels * STRIDE > sums.length) {
      int length = (voxels + voxels / 2 + 1024) * STRIDE;
      sums = Arrays.copyOf(sums, length);
      shapes = Arrays.copyOf(shapes, length);
    }
  }

  void add(
      int voxel,
      float x,
      float y,
      float z,
      float viewX,
      float viewY,
      float viewZ,
      float elevation,
      float travelled) {
    float[] s = sums;
    int at = voxel * STRIDE;
    s[at + LAST_SEEN] = travelled;
    int count = (int) s[at + COUNT] + 1;
    if (count > MAX_POINTS) {
      return;
    }
    s[at + COUNT] = count;
    s[at + POSITION] += x;
    s[at + POSITION + 1] += y;
    s[at + POSITION + 2] += z;
    s[at + PRODUCTS] += x * x;
    s[at + PRODUCTS + 1] += x * y;
    s[at + PRODUCTS + 2] += x * z;
    s[at + PRODUCTS + 3] += y * y;
    s[at + PRODUCTS + 4] += y * z;
    s[at + PRODUCTS + 5] += z * z;
    s[at + VIEW] += viewX;
    s[at + VIEW + 1] += viewY;
    s[at + VIEW + 2] += viewZ;
    s[at + ELEVATION] += elevation;
    s[at + ELEVATION + 1] += elevation * elevation;
    // Refit at 6, 8, 12, 16, 24 points and so on.
    if (count >= MIN_POINTS && count >>> Integer.numberOfTrailingZeros(count) <= 3) {
      fit(at, count);
    }
  }

  private void fit(int at, int count) {
    float[] s = sums;
    Vec3 mean = vector(at + POSITION).times(1.0 / count);
    int p = at + PRODUCTS;
    Mat3 products =
        new Mat3(
            vector(p),
            new Vec3(s[p + 1], s[p + 3], s[p + 4]),
            new Vec3(s[p + 2], s[p + 4], s[p + 5]));
    PrincipalAxes principal =
        PrincipalAxes.of(products.times(1.0 / count).minus(Mat3.outer(mean, mean)));
    Vec3 view = vector(at + VIEW).unit();
    double elevation = s[at + ELEVATION] / count;
    boolean oneRing = s[at + ELEVATION + 1] / count - elevation * elevation < ONE_RING * ONE_RING;
    Vec3 values = principal.values();
    boolean planar = values.x() < PLANAR * values.y() && values.y() > 0.01;

    shapes[at] = (float) mean.x();
    shapes[at + 1] = (float) mean.y();
    shapes[at + 2] = (float) mean.z();
    int axes = 0;
    for (int k = 0; k < (planar ? 1 : 3); k++) {
      Vec3 axis = principal.axes().row(k);
      double variance = Math.max(values.get(k), 0);
      double gain;
      if (planar) {
        gain = Math.abs(axis.dot(view)) < EDGE_ON ? 0 : 1;
      } else if (oneRing) {
        gain = 0;
      } else {
        double room = room(mean, axis);
        gain = (1 - FAT * 3 * variance / (room * room));
      }
      if (gain > MIN_GAIN) {
        if (!planar) gain *= values.y() < 0.2 * values.z() ? LINEW : BLOBW;
        int to = at + AXES + 4 * axes++;
        shapes[to] = (float) axis.x();
        shapes[to + 1] = (float) axis.y();
        shapes[to + 2] = (float) axis.z();
        double inflation = 1 + SMALL / (count - 4.0);
        shapes[to + 3] = (float) ((variance * width * width + NOISE * NOISE) * inflation / gain);
      }
    }
    shapes[at + AXIS_COUNT] = axes;
  }

  /** The distance from the mean to the voxel's wall along the axis, in its nearer sense. */
  private static double room(Vec3 mean, Vec3 axis) {
    double room = 1;
    for (int i = 0; i < 3; i++) {
      room =
          Math.min(room, Math.min(mean.get(i), 1 - mean.get(i)) / (Math.abs(axis.get(i)) + 1e-9));
    }
    return room;
  }

  private Vec3 vector(int at) {
    return new Vec3(sums[at], sums[at + 1], sums[at + 2]);
  }

  /**
   * Drops the voxels last seen before {@code travelled}, and returns each one's new number or -1.
   */
  int[] keepSeenSince(float travelled, int voxels) {
    int[] numbers = new int[voxels];
    int kept = 0;
    for (int voxel = 0; voxel < voxels; voxel++) {
      if (sums[voxel * STRIDE + LAST_SEEN] < travelled) {
        numbers[voxel] = -1;
      } else {
        System.arraycopy(sums, voxel * STRIDE, sums, kept * STRIDE, STRIDE);
        System.arraycopy(shapes, voxel * STRIDE, shapes, kept * STRIDE, STRIDE);
        numbers[voxel] = kept++;
      }
    }
    Arrays.fill(sums, kept * STRIDE, voxels * STRIDE, 0);
    Arrays.fill(shapes, kept * STRIDE, voxels * STRIDE, 0);
    return numbers;
  }
}
