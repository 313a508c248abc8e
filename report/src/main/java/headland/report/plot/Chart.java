package headland.report.plot;

import headland.report.template.Templates;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A line chart.
 *
 * @param xLabel with its unit, as is {@code yLabel}
 */
public record Chart(
    String title, String xLabel, String yLabel, Scale scale, List<Series> lines, List<Band> bands) {

  /** How the axes are fitted to the values. */
  public enum Scale {
    /** The y axis includes zero, as errors and rates need. */
    FROM_ZERO,
    /** A unit is as long on one axis as on the other, as paths need. */
    EQUAL
  }

  /** A chart without bands. */
  public Chart(String title, String xLabel, String yLabel, Scale scale, Series... lines) {
    this(title, xLabel, yLabel, scale, List.of(lines), List.of());
  }

  public Chart withBands(List<Band> bands) {
    return new Chart(title, xLabel, yLabel, scale, lines, bands);
  }

  /** An {@code svg} element that can stand in a page or be a file. */
  public String svg() {
    return svg(List.of(this));
  }

  /** One {@code svg} element that holds the charts one below the other. */
  public static String svg(List<Chart> charts) {
    List<ChartLayout> panels = new ArrayList<>();
    int height = 0;
    for (Chart chart : charts) {
      panels.add(ChartLayout.of(chart, height));
      height += ChartLayout.height(chart);
    }
    String label = String.join("; ", charts.stream().map(Chart::title).toList());
    return Templates.render(
        "plot/chart.svg",
        Map.of("width", ChartLayout.WIDTH, "height", height, "label", label, "panels", panels));
  }
}
