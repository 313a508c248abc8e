package headland.report.plot;

/**
 * One line of a chart. It is broken wherever a value is not finite.
 *
 * @param name for the legend; empty to stay out of it
 */
public record Series(String name, Colour colour, double[] x, double[] y) {
  public Series {
    if (x.length != y.length) {
      throw new IllegalArgumentException(x.length + " x values for " + y.length + " y values");
    }
  }
}
