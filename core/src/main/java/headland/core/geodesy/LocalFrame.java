package headland.core.geodesy;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;

/** East, north and up, in metres about an origin. The axes are straight: the Earth curves away. */
public final class LocalFrame {
  private final Geodetic origin;
  private final Pose earthFromLocal;

  public LocalFrame(Geodetic origin) {
    this.origin = origin;
    Rotation axes =
        Rotation.fromRollPitchYaw(
            Math.toRadians(90 - origin.latitudeDegrees()),
            0,
            Math.toRadians(90 + origin.longitudeDegrees()));
    earthFromLocal = new Pose(axes, origin.earthCentred());
  }

  public Geodetic origin() {
    return origin;
  }

  public Vec3 toLocal(Geodetic position) {
    return earthFromLocal.inverse().apply(position.earthCentred());
  }

  public Geodetic toGeodetic(Vec3 local) {
    return Geodetic.ofEarthCentred(earthFromLocal.apply(local));
  }

  /** Takes the points of {@code other} to this frame. */
  public Pose from(LocalFrame other) {
    return earthFromLocal.stepTo(other.earthFromLocal);
  }
}
