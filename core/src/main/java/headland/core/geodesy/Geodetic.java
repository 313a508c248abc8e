package headland.core.geodesy;

import headland.core.geometry.Vec3;

/**
 * A position on WGS84.
 *
 * @param height above the ellipsoid, in metres
 */
public record Geodetic(double latitudeDegrees, double longitudeDegrees, double height) {
  private static final double EQUATORIAL_RADIUS = 6_378_137;
  private static final double FLATTENING = 1 / 298.257223563;
  private static final double ECCENTRICITY_SQUARED = FLATTENING * (2 - FLATTENING);

  /** Each round gains over two digits of the latitude, and the start has about seven. */
  private static final int ROUNDS = 4;

  /** The position with these Earth-centred coordinates, which lies near the Earth's surface. */
  public static Geodetic ofEarthCentred(Vec3 point) {
    double fromAxis = Math.hypot(point.x(), point.y());
    double latitude = Math.atan2(point.z(), fromAxis * (1 - ECCENTRICITY_SQUARED));
    for (int round = 0; round < ROUNDS; round++) {
      double sine = Math.sin(latitude);
      latitude = Math.atan2(point.z() + ECCENTRICITY_SQUARED * normalRadius(sine) * sine, fromAxis);
    }
    double sine = Math.sin(latitude);
    double surface = EQUATORIAL_RADIUS * EQUATORIAL_RADIUS / normalRadius(sine);
    return new Geodetic(
        Math.toDegrees(latitude),
        Math.toDegrees(Math.atan2(point.y(), point.x())),
        fromAxis * Math.cos(latitude) + point.z() * sine - surface);
  }

  public Vec3 earthCentred() {
    double latitude = Math.toRadians(latitudeDegrees);
    double longitude = Math.toRadians(longitudeDegrees);
    double radius = normalRadius(Math.sin(latitude));
    double fromAxis = (radius + height) * Math.cos(latitude);
    return new Vec3(
        fromAxis * Math.cos(longitude),
        fromAxis * Math.sin(longitude),
        (radius * (1 - ECCENTRICITY_SQUARED) + height) * Math.sin(latitude));
  }

  private static double normalRadius(double sineOfLatitude) {
    return EQUATORIAL_RADIUS
        / Math.sqrt(1 - ECCENTRICITY_SQUARED * sineOfLatitude * sineOfLatitude);
  }
}
