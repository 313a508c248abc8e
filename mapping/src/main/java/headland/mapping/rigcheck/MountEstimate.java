package headland.mapping.rigcheck;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.PrincipalAxes;
import headland.core.geometry.Vec3;

/**
 * Where the motion puts a sensor. Both covariances are in the LiDAR's frame.
 *
 * @param turnCovariance of a turn of the sensor, in square radians
 */
record MountEstimate(Pose lidarFromSensor, Mat3 turnCovariance, Mat3 placeCovariance) {
  /** Four standard deviations, squared. */
  private static final double MAX_MISFIT = 16;

  /**
   * Errors of consecutive scans are alike, so a fit's own variance is about this much too small.
   */
  private static final double CORRELATION = 4;

  /** The same, allowing for errors that no length of driving averages out. */
  MountEstimate noBetterThan(double radians, double metres) {
    return new MountEstimate(
        lidarFromSensor,
        turnCovariance.times(CORRELATION).plus(Mat3.IDENTITY.times(radians * radians)),
        placeCovariance.times(CORRELATION).plus(Mat3.IDENTITY.times(metres * metres)));
  }

  MountEstimate scaled(double variance) {
    return new MountEstimate(
        lidarFromSensor, turnCovariance.times(variance), placeCovariance.times(variance));
  }

  boolean allows(Pose declared) {
    return allowsTurn(declared) && allowsPlace(declared);
  }

  boolean allowsTurn(Pose declared) {
    return squared(turnFrom(declared), turnCovariance) < MAX_MISFIT;
  }

  boolean allowsPlace(Pose declared) {
    return squared(shiftFrom(declared), placeCovariance) < MAX_MISFIT;
  }

  double misfit(Pose declared) {
    return squared(turnFrom(declared), turnCovariance)
        + squared(shiftFrom(declared), placeCovariance);
  }

  Vec3 turnFrom(Pose declared) {
    return lidarFromSensor.rotation().times(declared.rotation().inverse()).log();
  }

  /**
   * The measured place in the directions that the motion shows, and {@code guess} in the others.
   */
  Vec3 placeNear(Vec3 guess, double guessMetres) {
    Mat3 doubt = Mat3.IDENTITY.times(guessMetres * guessMetres);
    Mat3 gain = doubt.times(doubt.plus(placeCovariance).inverse());
    return guess.plus(gain.times(lidarFromSensor.translation().minus(guess)));
  }

  /** The standard deviation about the worst axis. */
  double radians() {
    return worst(turnCovariance);
  }

  double metres() {
    return worst(placeCovariance);
  }

  private Vec3 shiftFrom(Pose declared) {
    return lidarFromSensor.translation().minus(declared.translation());
  }

  private static double squared(Vec3 error, Mat3 covariance) {
    return error.dot(covariance.inverse().times(error));
  }

  private static double worst(Mat3 covariance) {
    return Math.sqrt(PrincipalAxes.of(covariance).values().z());
  }
}
