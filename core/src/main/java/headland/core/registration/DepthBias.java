package headland.core.registration;

/**
 * How far in front of a post's axis its returns lie, as a multiple of their spread.
 *
 * <p>A LiDAR sees only the near side of things, so a post seems to slide towards the robot as the
 * robot passes it. Left alone, that shortens a row by a thousandth. The multiple depends on the
 * beam and on the farm, and is learned from bare rods: they also seem to close in on the path from
 * both sides, which no error of the pose can imitate.
 */
final class DepthBias {
  /**
   * Two thirds of what a perfect ray gives on a cylinder; beam width and noise take the rest.
   * Without a limit the estimate can creep upwards, since a stretched map partly agrees with it.
   */
  private static final double MAX_PER_RADIUS = 0.9;

  /** The share of the evidence kept at each lesson, of which a scan gives about ten. */
  private static final double MEMORY = 0.999;

  /** Keeps a few rods from moving the estimate. */
  private static final double PRIOR_INFORMATION = 100;

  /** The pose and the young map follow most of an error, so the residuals show about this share. */
  private static final double VISIBLE_SHARE = 0.25;

  private double estimate;
  private double information;

  float perRadius() {
    return (float) Math.clamp(estimate, 0, MAX_PER_RADIUS);
  }

  /** Takes one part of a scan: its sums of parallax times residual, and of parallax squared. */
  void learn(double correlation, double scanInformation) {
    information = MEMORY * information + scanInformation;
    estimate +=
        ((perRadius() - estimate) * scanInformation - correlation / VISIBLE_SHARE)
            / (information + PRIOR_INFORMATION);
  }
}
