package headland.report.plot;

/** Writes a line as SVG path data of bounded length, leaving out what could not be seen. */
public final class Polyline {
  /** About 50 KB of path data: more than a screen can show. */
  private static final int MAX_POINTS = 4000;

  private static final double FINEST_PIXELS = 0.5;

  private final double[] x;
  private final double[] y;
  private final double tolerance;
  private final StringBuilder data = new StringBuilder();
  private int points;

  private Polyline(double[] x, double[] y, double tolerance) {
    this.x = x;
    this.y = y;
    this.tolerance = tolerance;
  }

  /** The path through points given in pixels, broken wherever one is not finite. */
  public static String pathData(double[] x, double[] y) {
    for (double tolerance = FINEST_PIXELS; ; tolerance *= 2) {
      Polyline line = new Polyline(x, y, tolerance);
      if (line.trace()) {
        return line.data.toString();
      }
    }
  }

  /** A pixel coordinate, to the tenth. */
  public static double round(double pixels) {
    return Math.round(pixels * 10) / 10.0;
  }

  /**
   * Cuts the line into pieces no wider than the tolerance, and keeps the first, lowest, highest and
   * last point of each, so that no spike is lost. False if that is too many points.
   */
  private boolean trace() {
    boolean broken = true;
    for (int first = 0; first < x.length && points <= MAX_POINTS; ) {
      if (!isFinite(first)) {
        broken = true;
        first++;
        continue;
      }
      int last = first;
      int lowest = first;
      int highest = first;
      for (int i = first + 1; i < x.length && !leavesPiece(first, i); i++) {
        if (isFinite(i)) {
          last = i;
          lowest = y[i] < y[lowest] ? i : lowest;
          highest = y[i] > y[highest] ? i : highest;
        }
      }
      append(broken ? 'M' : 'L', first);
      int written = first;
      for (int i : new int[] {Math.min(lowest, highest), Math.max(lowest, highest), last}) {
        if (i > written && (i == last || Math.abs(y[i] - y[written]) > tolerance)) {
          append('L', i);
          written = i;
        }
      }
      broken = false;
      first = last + 1;
    }
    return points <= MAX_POINTS;
  }

  private boolean leavesPiece(int first, int index) {
    // Breaks are kept exactly until there are too many to draw.
    return isFinite(index) ? Math.abs(x[index] - x[first]) > tolerance : tolerance == FINEST_PIXELS;
  }

  private boolean isFinite(int index) {
    return Double.isFinite(x[index]) && Double.isFinite(y[index]);
  }

  private void append(char command, int index) {
    data.append(command).append(round(x[index])).append(' ').append(round(y[index]));
    if (command == 'M') {
      // With round caps, this shows a lone point as a dot.
      data.append("h0");
    }
    points++;
  }
}
