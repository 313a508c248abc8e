package headland.simulation.robot;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;

/**
 * Where on Earth a scene lies. The world frame is east, north and up at the given origin.
 *
 * @param height above the WGS84 ellipsoid
 */
public record Site(
    double latitudeDegrees, double longitudeDegrees, double height, Pose worldFromSite) {
  private static final double EARTH_RADIANS_PER_SECOND = 7.292115e-5;

  /** Normal gravity on WGS84 is the first of these times one plus the second times sin^2. */
  private static final double EQUATOR_GRAVITY = 9.7803;

  private static final double GRAVITY_FLATTENING = 0.0053;

  /** The specific force on a body at rest, in the site's frame. */
  Vec3 support() {
    double sine = Math.sin(Math.toRadians(latitudeDegrees));
    return inSite(Vec3.Z.times(EQUATOR_GRAVITY * (1 + GRAVITY_FLATTENING * sine * sine)));
  }

  /** The Earth's rotation, in the site's frame. */
  Vec3 spin() {
    double latitude = Math.toRadians(latitudeDegrees);
    return inSite(
        new Vec3(0, Math.cos(latitude), Math.sin(latitude)).times(EARTH_RADIANS_PER_SECOND));
  }

  private Vec3 inSite(Vec3 inWorld) {
    return worldFromSite.rotation().inverse().apply(inWorld);
  }
}
