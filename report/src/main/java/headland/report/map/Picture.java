package headland.report.map;

import headland.report.plot.Axis;
import headland.report.plot.Polyline;
import java.math.BigDecimal;
import java.util.List;

/**
 * A view of the map, with what is drawn over it, for its template.
 *
 * @param png in base 64, which needs no escaping
 */
record Picture(Canvas canvas, String png, List<Stroke> strokes, List<Pin> pins) {
  /** SVG path data in the canvas's pixels; {@code kind} is its CSS class. */
  record Stroke(String kind, String data) {}

  /** A label, placed in per cent of the picture so that it keeps its size on any screen. */
  record Pin(String kind, String text, double left, double top) {}

  String scaleText() {
    return scaleMetres().toPlainString() + " m";
  }

  double scalePercent() {
    return Polyline.round(100 * scaleMetres().doubleValue() / widthMetres());
  }

  private BigDecimal scaleMetres() {
    return Axis.roundStep(widthMetres() / 4);
  }

  private double widthMetres() {
    return canvas.width() * canvas.metresPerPixel();
  }
}
