package headland.mapping.odometry;

import headland.core.geometry.Blocks;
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

  boolean isDoubtful(double fit) {
    return fit < Math.max(MIN_FIT, DOUBTFUL_SHARE * usualFit);
  }

  /**
   * Rates the next scan.
   *
   * @param best the status that it has if it fits well and holds every direction
   */
  ScanQuality rate(Alignment alignment, Grip grip, MotionModel model, Status best) {
    double fit = alignment.fit();
    // The first step was found by sliding; a map of one scan is too thin to grip in any scene.
    boolean isFirstStep = usualFit == 0;
    Status own =
        isDoubtful(fit)
            ? Status.DOUBTFUL
            : grip.isWeak() && !isFirstStep ? Status.WEAK : Status.GOOD;
    usualFit = isFirstStep ? fit : usualFit + ADAPTATION * (fit - usualFit);
    Status status = own.compareTo(best) > 0 ? own : best;
    return quality(status, fit, grip, Blocks.get(alignment.rigidInformation(), 0, 0), model);
  }

  /** The rating of a scan that showed nothing. */
  static ScanQuality ofBlind(MotionModel model) {
    return quality(Status.DOUBTFUL, 0, Grip.NONE, Mat3.ZERO, model);
  }

  private static ScanQuality quality(
      Status status, double fit, Grip grip, Mat3 turnInformation, MotionModel model) {
    Mat3 floor = Mat3.IDENTITY.times(1 / (MAX_RADIANS * MAX_RADIANS));
    double attitudeSigma = Math.sqrt(turnInformation.plus(floor).inverse().trace() / 3);
    return new ScanQuality(
        status,
        fit,
        grip.direction(0),
        grip.sigma(0),
        attitudeSigma,
        model instanceof InertialModel);
  }
}
