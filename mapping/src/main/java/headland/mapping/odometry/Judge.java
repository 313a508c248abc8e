package headland.mapping.odometry;

import headland.core.geometry.Mat3;
import headland.core.registration.Alignment;
import headland.core.time.Gaps;
import headland.core.time.Nanos;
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
  private double usualInterval;
  private long lastTime;

  Judge(long firstTime) {
    lastTime = firstTime;
  }

  double poorFit() {
    return POOR_SHARE * usualFit;
  }

  /**
   * Rates the next scan.
   *
   * @param unconfirmed whether it came after a gap that no sensor covered, or the sensors are at
   *     odds
   */
  ScanQuality rate(
      long time, Alignment alignment, Grip grip, MotionModel model, boolean unconfirmed) {
    double fit = alignment.fit();
    boolean doubtful = unconfirmed || fit < Math.max(MIN_FIT, DOUBTFUL_SHARE * usualFit);
    // The first step was found by sliding; a map of one scan is too thin to grip in any scene.
    boolean isFirstStep = usualFit == 0;
    boolean weak = followsGap(time) || (grip.isWeak() && !isFirstStep);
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

  private boolean followsGap(long time) {
    double interval = Nanos.toSeconds(time - lastTime);
    usualInterval = usualInterval == 0 ? interval : usualInterval;
    boolean gap = Gaps.isLong(interval, usualInterval);
    usualInterval += ADAPTATION * (interval - usualInterval);
    lastTime = time;
    return gap;
  }

  private static double attitudeSigma(Alignment alignment) {
    Mat3 floor = Mat3.IDENTITY.times(1 / (MAX_RADIANS * MAX_RADIANS));
    Mat3 covariance = Blocks.get(alignment.rigidInformation(), 0, 0).plus(floor).inverse();
    return Math.sqrt(covariance.trace() / 3);
  }
}
