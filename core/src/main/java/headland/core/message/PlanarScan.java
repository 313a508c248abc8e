package headland.core.message;

/**
 * One sweep of a 2D scanner. Its rays lie in the frame's xy plane, at angles from x towards y.
 *
 * @param time of the first ray
 * @param raySeconds from one ray to the next; zero if the driver does not say
 * @param ranges in metres, as recorded: see {@link #hasReturn}
 * @param intensities one for each ray, or empty
 */
public record PlanarScan(
    long time,
    double firstAngle,
    double angleStep,
    double raySeconds,
    double minRange,
    double maxRange,
    float[] ranges,
    float[] intensities)
    implements Message {

  public double angle(int ray) {
    return firstAngle + ray * angleStep;
  }

  /** False for zero, NaN and whatever is out of range, which is how drivers mark no return. */
  public boolean hasReturn(int ray) {
    float range = ranges[ray];
    return range > 0 && Float.isFinite(range) && minRange <= range && range <= maxRange;
  }

  @Override
  public PlanarScan at(long time) {
    return new PlanarScan(
        time, firstAngle, angleStep, raySeconds, minRange, maxRange, ranges, intensities);
  }
}
