package headland.mapping.odometry;

import headland.core.geometry.Mat3;
import headland.core.geometry.PrincipalAxes;
import headland.core.geometry.Vec3;

/**
 * How firmly stable structure held a scan's position, direction by direction.
 *
 * @param information its principal axes, from the weakest
 */
record Grip(PrincipalAxes information) {
  /** Before any scan has been registered. */
  static final Grip NONE = of(Mat3.ZERO);

  /** A direction held less well than this is better left to the other sensors. */
  private static final double WEAK_METRES = 0.03;

  /** Fitted normals are off by some degrees, so even a bare plane seems to hold along itself. */
  private static final double NORMAL_VARIANCE = 0.005;

  /** Keeps a deviation finite where nothing holds its direction. */
  private static final double MAX_SIGMA_METRES = 10;

  /** Enough to take a direction from the LiDAR altogether. */
  private static final double MAX_DISTRUST_METRES = 1;

  static Grip of(Mat3 stableInformation) {
    Mat3 invented = Mat3.IDENTITY.times(NORMAL_VARIANCE * stableInformation.trace());
    return new Grip(PrincipalAxes.of(stableInformation.minus(invented)));
  }

  boolean isWeak() {
    return sigma(0) > WEAK_METRES;
  }

  /** The direction of an axis, of which 0 is the weakest. */
  Vec3 direction(int axis) {
    return information.axes().row(axis);
  }

  /** The standard deviation along an axis, in metres. */
  double sigma(int axis) {
    return Math.min(1 / Math.sqrt(Math.max(information.values().get(axis), 0)), MAX_SIGMA_METRES);
  }

  /**
   * The error to allow the map along an axis. What little a scan claims in a weak direction is
   * mostly a pull back to where it was, so this rises steeply from nothing as the axis turns weak.
   */
  double distrust(int axis) {
    return Math.min(WEAK_METRES * Math.pow(sigma(axis) / WEAK_METRES, 4), MAX_DISTRUST_METRES);
  }
}
