package headland.report.plot;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/**
 * A chart in pixels, for its template. Positions count from the plot area's top left corner.
 *
 * @param top of the whole chart, within its picture
 */
record ChartLayout(
    Chart chart,
    int top,
    int plotWidth,
    int plotHeight,
    List<Tick> horizontalTicks,
    List<Tick> verticalTicks,
    List<Shade> shades,
    List<Line> lines) {

  static final int WIDTH = 520;

  // The margins that chart.svg leaves for the title, legend and axes.
  private static final int SIDE_MARGINS = 84;
  private static final int TOP_AND_BOTTOM_MARGINS = 92;

  /** Ticks are at most this many pixels apart, and at least two fifths of it. */
  private static final double HORIZONTAL_TICK_PIXELS = 130;

  private static final double VERTICAL_TICK_PIXELS = 60;

  /** Keeps lines off the frame. */
  private static final double HEADROOM = 1.08;

  record Tick(double at, String text) {}

  record Shade(double x, double width, Colour colour) {}

  record Line(String name, Colour colour, String data) {}

  static int height(Chart chart) {
    return chart.scale() == Chart.Scale.EQUAL ? 400 : 240;
  }

  static ChartLayout of(Chart chart, int top) {
    int width = WIDTH - SIDE_MARGINS;
    int height = height(chart) - TOP_AND_BOTTOM_MARGINS;
    Axis x = Axis.covering(values(chart, Series::x));
    DoubleSummaryStatistics heights = values(chart, Series::y);
    if (chart.scale() == Chart.Scale.FROM_ZERO) {
      heights.accept(0);
      Axis y = Axis.covering(heights);
      return of(chart, top, width, height, x, new Axis(y.low() * HEADROOM, y.high() * HEADROOM));
    }
    Axis y = Axis.covering(heights);
    double perPixel = HEADROOM * Math.max(x.length() / width, y.length() / height);
    return of(chart, top, width, height, x.resized(perPixel * width), y.resized(perPixel * height));
  }

  private static ChartLayout of(Chart chart, int top, int width, int height, Axis x, Axis y) {
    DoubleUnaryOperator column = value -> x.share(value) * width;
    DoubleUnaryOperator row = value -> (1 - y.share(value)) * height;
    List<Line> lines = new ArrayList<>();
    for (Series series : chart.lines()) {
      String data =
          Polyline.pathData(
              Arrays.stream(series.x()).map(column).toArray(),
              Arrays.stream(series.y()).map(row).toArray());
      lines.add(new Line(series.name(), series.colour(), data));
    }
    return new ChartLayout(
        chart,
        top,
        width,
        height,
        ticks(x, HORIZONTAL_TICK_PIXELS / width, column),
        ticks(y, VERTICAL_TICK_PIXELS / height, row),
        shades(chart.bands(), x, width),
        lines);
  }

  private static DoubleSummaryStatistics values(Chart chart, Function<Series, double[]> column) {
    return chart.lines().stream()
        .flatMapToDouble(series -> Arrays.stream(column.apply(series)))
        .filter(Double::isFinite)
        .summaryStatistics();
  }

  private static List<Tick> ticks(Axis axis, double spacing, DoubleUnaryOperator position) {
    List<Tick> ticks = new ArrayList<>();
    for (BigDecimal value : axis.ticks(Axis.roundStep(axis.length() * spacing))) {
      double at = Polyline.round(position.applyAsDouble(value.doubleValue()));
      ticks.add(new Tick(at, value.toPlainString()));
    }
    return ticks;
  }

  /** Bands painted onto pixel columns, later over earlier: the shortest shows, and they are few. */
  private static List<Shade> shades(List<Band> bands, Axis x, int width) {
    Colour[] columns = new Colour[width + 1];
    for (Band band : bands) {
      int first = Math.clamp((long) (x.share(band.from()) * width), 0, width - 1);
      int last = Math.clamp((long) (x.share(band.to()) * width), first, width - 1);
      Arrays.fill(columns, first, last + 1, band.colour());
    }
    List<Shade> shades = new ArrayList<>();
    for (int start = 0, end = 1; end <= width; end++) {
      if (columns[end] != columns[start]) {
        if (columns[start] != null) {
          shades.add(new Shade(start, end - start, columns[start]));
        }
        start = end;
      }
    }
    return shades;
  }
}
