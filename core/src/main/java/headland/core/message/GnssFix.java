package headland.core.message;

import headland.core.geometry.Mat3;

/**
 * One position from a satellite receiver, as it claimed it.
 *
 * @param latitudeDegrees on WGS84, as is the longitude
 * @param height above the ellipsoid; NaN if unknown
 * @param covariance east, north and up, in square metres; zero if unknown
 */
public record GnssFix(
    long time,
    Status status,
    double latitudeDegrees,
    double longitudeDegrees,
    double height,
    Mat3 covariance)
    implements Message {

  /** How the position was found. */
  public enum Status {
    NO_FIX,
    AUTONOMOUS,
    SATELLITE_AUGMENTED,
    GROUND_AUGMENTED
  }

  @Override
  public GnssFix at(long time) {
    return new GnssFix(time, status, latitudeDegrees, longitudeDegrees, height, covariance);
  }
}
