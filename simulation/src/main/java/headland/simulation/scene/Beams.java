package headland.simulation.scene;

/** The beams that a spinning LiDAR fires together, from the lowest to the highest. */
public final class Beams {
  /** Slopes are tabulated from -2 to 2, which is 63 degrees down to 63 degrees up. */
  private static final float MAX_SLOPE = 2;

  private static final int STEPS_PER_SLOPE = 1024;

  final float[] cos;
  final float[] sin;
  final float maxRange;
  final float faintest;
  private final float exitRadius;
  private final float spread;
  private final short[] firstAtStep = new short[(int) (2 * MAX_SLOPE * STEPS_PER_SLOPE) + 2];

  /**
   * Describes the beams.
   *
   * @param elevations in radians, ascending
   * @param exitDiameter of a beam at the window
   * @param divergence the full angle by which a beam widens
   * @param faintest the least reflectance over range squared that can ever be detected
   */
  public Beams(double[] elevations, double exitDiameter, double divergence, double faintest) {
    cos = new float[elevations.length];
    sin = new float[elevations.length];
    for (int beam = 0; beam < elevations.length; beam++) {
      cos[beam] = (float) Math.cos(elevations[beam]);
      sin[beam] = (float) Math.sin(elevations[beam]);
    }
    exitRadius = (float) exitDiameter / 2;
    spread = (float) divergence / 2;
    this.faintest = (float) faintest;
    maxRange = (float) Math.min(100, Math.sqrt(1 / faintest));
    short beam = 0;
    for (int step = 0; step < firstAtStep.length; step++) {
      float slope = (float) step / STEPS_PER_SLOPE - MAX_SLOPE;
      while (beam < count() && sin[beam] < slope * cos[beam]) {
        beam++;
      }
      firstAtStep[step] = beam;
    }
  }

  public int count() {
    return cos.length;
  }

  float radiusAt(float range) {
    return exitRadius + spread * range;
  }

  /** An index at or before the first beam that is at least as steep as {@code slope}. */
  int firstFrom(float slope) {
    return firstAtStep[step(slope)];
  }

  /** An index beyond the last beam that is at most as steep as {@code slope}. */
  int endAfter(float slope) {
    return firstAtStep[step(slope) + 1];
  }

  private int step(float slope) {
    int step = (int) ((slope + MAX_SLOPE) * STEPS_PER_SLOPE);
    return Math.max(0, Math.min(firstAtStep.length - 2, step));
  }
}
