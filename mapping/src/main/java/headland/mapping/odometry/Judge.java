package headland.mapping.odometry;

import headland.core.geometry.Mat3;
import headland.core.registration.Alignment;
import headland.mapping.odometry.ScanQuality.Status;

/** Rates each registration. What a good fit is depends on the scene, so it keeps a running norm. */
final class Judge {
  /** Below this share of the usual fit, a wider search is worth its cost. */
  private static final double POOR_SHARE = 0.8;

  private static final double DOUBTFUL_SHARE = 0.7;

  /** No scene fits worse than this when the pose is right. */
  private static final double MIN_FIT = 0.25;

  /** The weight of each scan in the usual fit. */
  private static final double ADAPTATION = 0.2;

  /** Keeps the deviation finite where nothing holds an axis. */
  private static final double MAX_RADIANS = 0.1;

  private double usualFit;

  double poorFit() {
    return POOR_SHARE * usualFit;
  }

  /**
   * Rates the next scan.
   *
   * @param unbridged whether it came after a gap that no sensor covered
   */
  ScanQuality rate(Alignment alignment, Grip grip, MotionModel model, boolean unbridged) {
    double fit = alignment.fit();
    boolean doubtful = unbridged || fit < Math.max(MIN_FIT, DOUBTFUL_SHARE * usualFit);
    // The first step was found by sliding; a map of one scan is too thin to grip in any scene.
    boolean isFirstStep = usualFit == 0;
    boolean weak = grip.isWeak() && !isFirstStep;
    usualFit = isFirstStep ? fit : usualFit + ADAPTATION * (fit - usualFit);
    Status status = doubtful ? Status.DOUBTFUL : weak ? Status.WEAK : Status.GOOD;
    return new ScanQuality(
        status,
        fit,
        grip.direction(0),
        grip.sigma(0),
        attitudeSigma(alignment),
        model instanceof InertialModel);
  }

  private static double attitudeSigma(Alignment alignment) {
    Mat3 floor = Mat3.IDENTITY.times(1 / (MAX_RADIANS * MAX_RADIANS));
    Mat3 covariance = Blocks.get(alignment.rigidInformation(), 0, 0).plus(floor).inverse();
    return Math.sqrt(covariance.trace() / 3);
  }
}
