package headland.mapping.atlas;

import static headland.mapping.atlas.Raster.SIDE;

import headland.core.geometry.PlanarPose;

/**
 * How alike the ground is where two plans overlap. Ruts and ridges slope across a row wherever the
 * robot is, so the slopes are compared in the direction in which they agree least.
 *
 * @param cells in the overlap
 * @param correlation of the slopes in that direction, from -1 to 1
 * @param clarity the correlation that the noise would leave if the ground were the same
 */
record ReliefMatch(int cells, double correlation, double clarity) {
  private static final int DIRECTIONS = 36;

  /** A smaller overlap holds too few bumps. */
  private static final int MIN_CELLS = 500;

  /** Other places seldom reach either: a correlation, and its share of the clarity. */
  private static final double SAME_CORRELATION = 0.42;

  private static final double SAME_SHARE = 0.85;
  private static final double OTHER_SHARE = 0.5;

  /** Ground that is less clear is too flat to differ. */
  private static final double MIN_CLARITY = 0.3;

  static ReliefMatch of(Raster fixed, Raster moved, PlanarPose fixedFromMoved) {
    Raster first = new Raster();
    Raster second = new Raster();
    int cells = overlap(fixed, moved, fixedFromMoved, first, second);
    Products both = Products.of(first, second, 0, 0);
    Products ofFirst = Products.of(first, first, 0, 0);
    Products ofSecond = Products.of(second, second, 0, 0);
    double least = Double.POSITIVE_INFINITY;
    double worst = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
      double angle = Math.PI * i / DIRECTIONS;
      double correlation =
          both.along(angle) / Math.sqrt(ofFirst.along(angle) * ofSecond.along(angle));
      if (correlation < least) {
        least = correlation;
        worst = angle;
      }
    }
    double clarity = Math.sqrt(clarity(first, ofFirst, worst) * clarity(second, ofSecond, worst));
    return new ReliefMatch(cells, least, clarity);
  }

  /** The correlation, less what a small overlap could show by chance. */
  double earned() {
    return Double.isFinite(correlation) ? correlation * cells / (cells + MIN_CELLS / 2.0) : 0;
  }

  Testimony testimony() {
    if (cells < MIN_CELLS) {
      return Testimony.SILENT;
    } else if (correlation > Math.max(SAME_CORRELATION, SAME_SHARE * clarity)) {
      return Testimony.AGREES;
    }
    return clarity > MIN_CLARITY && correlation < OTHER_SHARE * clarity
        ? Testimony.DIFFERS
        : Testimony.SILENT;
  }

  /** Cells side by side across a direction share the ground's slope along it, but not the noise. */
  private static double clarity(Raster slopes, Products own, double angle) {
    int dx = (int) Math.round(-Math.sin(angle));
    int dy = (int) Math.round(Math.cos(angle));
    return Math.max(0, Products.of(slopes, slopes, dx, dy).along(angle) / own.along(angle));
  }

  /** The sums of the products of two rasters' slopes, the second shifted by up to a cell. */
  private record Products(double xx, double xy, double yy) {
    static Products of(Raster a, Raster b, int dx, int dy) {
      float xx = 0;
      float xy = 0;
      float yy = 0;
      for (int row = 1; row < SIDE - 1; row++) {
        float[] ax = a.real[row];
        float[] ay = a.imaginary[row];
        float[] bx = b.real[row + dy];
        float[] by = b.imaginary[row + dy];
        for (int column = 1; column < SIDE - 1; column++) {
          xx += ax[column] * bx[column + dx];
          xy += ax[column] * by[column + dx] + ay[column] * bx[column + dx];
          yy += ay[column] * by[column + dx];
        }
      }
      return new Products(xx, xy, yy);
    }

    double along(double angle) {
      double cos = Math.cos(angle);
      double sin = Math.sin(angle);
      return cos * cos * xx + cos * sin * xy + sin * sin * yy;
    }
  }

  /** Copies the slopes of the cells that both saw, in the moved plan's frame, and counts them. */
  private static int overlap(
      Raster fixed, Raster moved, PlanarPose pose, Raster first, Raster second) {
    float cos = (float) Math.cos(pose.heading());
    float sin = (float) Math.sin(pose.heading());
    int cells = 0;
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        float a = moved.real[row][column];
        float b = moved.imaginary[row][column];
        if (a == 0 || b == 0) {
          continue;
        }
        float x = cos * (column - SIDE / 2) - sin * (row - SIDE / 2) + (float) pose.x();
        float y = sin * (column - SIDE / 2) + cos * (row - SIDE / 2) + (float) pose.y();
        if (x * x + y * y < Disc.RADIUS * Disc.RADIUS) {
          float u = Raster.between(fixed.real, x, y);
          float v = Raster.between(fixed.imaginary, x, y);
          if (u != 0 && v != 0) {
            first.real[row][column] = cos * u + sin * v;
            first.imaginary[row][column] = cos * v - sin * u;
            second.real[row][column] = a;
            second.imaginary[row][column] = b;
            cells++;
          }
        }
      }
    }
    return cells;
  }
}
