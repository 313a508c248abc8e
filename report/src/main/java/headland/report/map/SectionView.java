package headland.report.map;

import headland.report.plot.Axis;
import java.util.Arrays;
import java.util.List;

/** An upright slab of the map through the origin, darker where more points lie behind a pixel. */
final class SectionView {
  /** In voxels: 20 m wide at 5 cm, which spans a tunnel and its neighbours. */
  static final double HALF_WIDTH = 200;

  private static final double BELOW = 60;
  private static final double ABOVE = 140;
  private static final double PIXELS_PER_VOXEL = 2.5;

  /** Rows are cropped from the top and bottom until this share of the points has gone. */
  private static final double CROPPED_SHARE = 0.002;

  private static final int MARGIN_PIXELS = 30;

  private final Canvas canvas;
  private final float halfThickness;
  private final double slope;
  private final int[] counts;

  /** Looks into the page along a line that rises by {@code slope}, so that ground stays thin. */
  SectionView(double voxelMetres, double thicknessMetres, double slope) {
    this.slope = slope;
    canvas =
        Canvas.covering(
            new Axis(-HALF_WIDTH * voxelMetres, HALF_WIDTH * voxelMetres),
            new Axis(-BELOW * voxelMetres, ABOVE * voxelMetres),
            voxelMetres / PIXELS_PER_VOXEL);
    halfThickness = (float) thicknessMetres / 2;
    counts = new int[canvas.pixels()];
  }

  /** Adds points by their distance to the right, above the origin, and into the page. */
  void add(float[] right, float[] up, float[] depth, int size) {
    for (int i = 0; i < size; i++) {
      if (Math.abs(depth[i]) <= halfThickness) {
        int pixel = canvas.pixelAt(right[i], up[i] - slope * depth[i]);
        if (pixel >= 0) {
          counts[pixel]++;
        }
      }
    }
  }

  Picture picture() {
    long[] pointsAbove = new long[canvas.height() + 1];
    int inked = 1;
    for (int row = 0; row < canvas.height(); row++) {
      pointsAbove[row + 1] = pointsAbove[row];
      for (int pixel = row * canvas.width(); pixel < (row + 1) * canvas.width(); pixel++) {
        pointsAbove[row + 1] += counts[pixel];
        inked += Integer.signum(counts[pixel]);
      }
    }
    double total = (double) pointsAbove[canvas.height()];
    int robot = (int) canvas.row(0);
    int first = Math.min(robot, rowsHolding(pointsAbove, CROPPED_SHARE * total));
    int end = Math.max(robot, rowsHolding(pointsAbove, (1 - CROPPED_SHARE) * total));
    first = Math.max(0, first - MARGIN_PIXELS);
    Canvas cropped = canvas.rows(first, Math.min(canvas.height(), end + MARGIN_PIXELS));
    return new Picture(
        cropped,
        Ramp.INK.png(cropped, shades(cropped, first, total / inked)),
        List.of(),
        List.of(cropped.pin("robot", "", 0, 0)));
  }

  private byte[] shades(Canvas cropped, int firstRow, double meanCount) {
    byte[] shades = new byte[cropped.pixels()];
    for (int pixel = 0; pixel < shades.length; pixel++) {
      int count = counts[firstRow * canvas.width() + pixel];
      shades[pixel] = count == 0 ? 0 : Ramp.shade(count / (count + meanCount));
    }
    return shades;
  }

  private static int rowsHolding(long[] pointsAbove, double points) {
    return (int) Arrays.stream(pointsAbove).filter(above -> above < points).count();
  }
}
