package headland.report.map;

import headland.report.plot.Axis;
import headland.report.plot.Polyline;

/** Square pixels over a rectangle in metres, whose y axis points up the page. */
record Canvas(double left, double top, double metresPerPixel, int width, int height) {
  static Canvas covering(Axis x, Axis y, double metresPerPixel) {
    return new Canvas(
        x.low(),
        y.high(),
        metresPerPixel,
        (int) Math.ceil(x.length() / metresPerPixel),
        (int) Math.ceil(y.length() / metresPerPixel));
  }

  int pixels() {
    return width * height;
  }

  double column(double x) {
    return (x - left) / metresPerPixel;
  }

  double row(double y) {
    return (top - y) / metresPerPixel;
  }

  /** The pixel that holds a point, counted row by row, or -1. */
  int pixelAt(double x, double y) {
    double column = column(x);
    double row = row(y);
    return column >= 0 && column < width && row >= 0 && row < height
        ? ((int) row) * width + (int) column
        : -1;
  }

  /** The rows from {@code first} up to {@code end}. */
  Canvas rows(int first, int end) {
    return new Canvas(left, top - first * metresPerPixel, metresPerPixel, width, end - first);
  }

  /** A label at a point. */
  Picture.Pin pin(String kind, String text, double x, double y) {
    return new Picture.Pin(
        kind, text, Polyline.round(100 * column(x) / width), Polyline.round(100 * row(y) / height));
  }
}
