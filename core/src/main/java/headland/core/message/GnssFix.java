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

  private static final double HIGHEST_METRES = 9000;

  /** How the position was found. */
  public enum Status {
    NO_FIX,
    AUTONOMOUS,
    SATELLITE_AUGMENTED,
    /** Corrected by a base station, and no more is known: ROS does not tell the next two apart. */
    GROUND_AUGMENTED,
    RTK_FLOAT,
    RTK_FIXED
  }

  /** False for latitude and longitude 0, NaN and the like, which receivers send without a fix. */
  public boolean isOnEarth() {
    return Math.abs(latitudeDegrees) <= 90
        && Math.abs(longitudeDegrees) <= 360
        && (latitudeDegrees != 0 || longitudeDegrees != 0);
  }

  /** False for NaN, and for a height that no ground has, such as one in millimetres. */
  public boolean hasHeight() {
    return Math.abs(height) < HIGHEST_METRES;
  }

  /** False if any variance is zero, negative or not finite: no position is exact. */
  public boolean hasCovariance() {
    return covariance.row0().plus(covariance.row1()).plus(covariance.row2()).isFinite()
        && covariance.get(0, 0) > 0
        && covariance.get(1, 1) > 0
        && covariance.get(2, 2) > 0;
  }

  @Override
  public GnssFix at(long time) {
    return new GnssFix(time, status, latitudeDegrees, longitudeDegrees, height, covariance);
  }
}
