package headland.report.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.report.plot.Chart.Scale;
import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class ChartTest {
  private static final String LINE = "//*[@class='line']/@d";

  @Test
  void textStaysText() throws XPathExpressionException {
    String name = "</text><script>alert(\"&\")</script>";
    Series line = new Series(name, Colour.BLUE, new double[] {0, 1}, new double[] {0, 1});
    String svg = new Chart(name, name, name, Scale.EQUAL, line).svg();
    assertThat(select(svg, "count(//*[local-name()='script'])")).isEqualTo("0");
    assertThat(select(svg, "/*/@aria-label")).isEqualTo(name);
  }

  @Test
  void equalAxesKeepRightTriangleIsosceles() throws XPathExpressionException {
    Series line = new Series("", Colour.BLUE, new double[] {0, 7, 7}, new double[] {0, 0, 7});
    double[] xy = coordinates(select(new Chart("", "", "", Scale.EQUAL, line).svg(), LINE));
    assertThat(xy[2] - xy[0]).isCloseTo(xy[3] - xy[5], within(0.2)).isGreaterThan(100);
  }

  @Test
  void longSeriesStaysSmallAndKeepsItsSpike() throws XPathExpressionException {
    double[] x = IntStream.range(0, 300_000).asDoubleStream().toArray();
    double[] y = new Random(1).doubles(x.length).toArray();
    y[123_457] = 100;
    List<Band> bands = Arrays.stream(x).mapToObj(t -> new Band(t, t, Colour.RED)).toList();
    Series line = new Series("", Colour.BLUE, x, y);
    String svg = new Chart("", "", "", Scale.FROM_ZERO, line).withBands(bands).svg();
    double[] xy = coordinates(select(svg, LINE));
    assertThat(svg).hasSizeLessThan(60_000);
    assertThat(IntStream.range(0, xy.length / 2).filter(i -> xy[2 * i + 1] < 20)).hasSize(1);
  }

  @Test
  void lineBreaksWhereValuesAreMissing() {
    double[] y = {1, 2, Double.NaN, 4, Double.POSITIVE_INFINITY};
    assertThat(Polyline.pathData(new double[] {0, 10, 20, 30, 40}, y))
        .isEqualTo("M0.0 1.0h0L10.0 2.0M30.0 4.0h0");
  }

  @Test
  void ticksAreRoundDecimals() {
    assertThat(new Axis(-0.05, 0.35).ticks(Axis.roundStep(0.17)))
        .hasToString("[0.0, 0.1, 0.2, 0.3]");
  }

  @Test
  void emptyAndConstantSeriesDraw() {
    for (double[] values : new double[][] {{}, {0}, {3, 3}}) {
      for (Scale scale : Scale.values()) {
        assertThat(new Chart("", "", "", scale, new Series("", Colour.RED, values, values)).svg())
            .doesNotContain("NaN", "Infinity");
      }
    }
  }

  private static String select(String svg, String path) throws XPathExpressionException {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(path, new InputSource(new StringReader(svg)));
  }

  private static double[] coordinates(String pathData) {
    return Arrays.stream(pathData.replace("h0", "").substring(1).split("[ML ]"))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }
}
