package headland.core.geodesy;

/**
 * How well a pose is placed in the world, as standard deviations.
 *
 * @param positionMetres the root mean square of the level error
 */
public record Uncertainty(double positionMetres, double heightMetres, double headingRadians) {
  public static final Uncertainty UNKNOWN = new Uncertainty(Double.NaN, Double.NaN, Double.NaN);
}
