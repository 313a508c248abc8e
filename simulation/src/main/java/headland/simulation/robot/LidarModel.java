package headland.simulation.robot;

/**
 * A make of spinning LiDAR. Its beams are evenly spaced about the horizontal.
 *
 * @param field the angle from the lowest beam to the highest
 * @param exitDiameter of a beam at the window
 * @param divergence the full angle by which a beam widens
 * @param darkRange at which half of the pulses return from a target of 10% reflectance
 * @param rangeNoise the standard deviation for a strong echo
 * @param rangeBias the standard deviation of each beam's constant error
 * @param rangeStep to which ranges are rounded
 * @param whiteIntensity the intensity of a target of 100% reflectance
 */
public record LidarModel(
    int beams,
    int columns,
    double field,
    double exitDiameter,
    double divergence,
    double minRange,
    double darkRange,
    double rangeNoise,
    double rangeBias,
    double rangeStep,
    double whiteIntensity) {

  public static final LidarModel OS0_64 =
      new LidarModel(
          64,
          1024,
          Math.toRadians(90),
          0.005,
          Math.toRadians(0.35),
          0.3,
          22,
          0.008,
          0.005,
          0.001,
          255);

  public static final LidarModel VLP_16 =
      new LidarModel(16, 1800, Math.toRadians(30), 0.011, 0.003, 0.4, 35, 0.015, 0.01, 0.002, 100);

  /** The elevation that the sensor declares for a beam. */
  double elevation(int beam) {
    return field * ((double) beam / (beams - 1) - 0.5);
  }

  /** The reflectance over range squared at which half of the pulses return. */
  double threshold() {
    return 0.1 / (darkRange * darkRange);
  }
}
