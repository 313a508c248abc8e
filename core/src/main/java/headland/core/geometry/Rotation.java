package headland.core.geometry;

/**
 * A rotation, held as a unit Hamilton quaternion. Use {@link #fromQuaternion} for values that may
 * not have length one.
 */
public record Rotation(double w, double x, double y, double z) {
  public static final Rotation IDENTITY = new Rotation(1, 0, 0, 0);

  /** Below this angle, series replace quotients that would divide by nearly zero. */
  private static final double SMALL_ANGLE = 1e-8;

  /** The rotation of a quaternion of any length but zero. */
  public static Rotation fromQuaternion(double w, double x, double y, double z) {
    double scale = 1 / Math.sqrt(w * w + x * x + y * y + z * z);
    return new Rotation(w * scale, x * scale, y * scale, z * scale);
  }

  /** The rotation about {@code vector} by its length in radians. */
  public static Rotation exp(Vec3 vector) {
    double angle = vector.norm();
    double scale = angle < SMALL_ANGLE ? 0.5 : Math.sin(angle / 2) / angle;
    return new Rotation(
        Math.cos(angle / 2), vector.x() * scale, vector.y() * scale, vector.z() * scale);
  }

  /** Roll about x, then pitch about y, then yaw about z, all fixed axes, as in ROS. */
  public static Rotation fromRollPitchYaw(double roll, double pitch, double yaw) {
    return exp(Vec3.Z.times(yaw)).times(exp(Vec3.Y.times(pitch))).times(exp(Vec3.X.times(roll)));
  }

  /** The rotation of a matrix that is orthonormal but for rounding. */
  public static Rotation fromMatrix(Mat3 m) {
    double xx = m.get(0, 0);
    double yy = m.get(1, 1);
    double zz = m.get(2, 2);
    double wx = m.get(2, 1) - m.get(1, 2);
    double wy = m.get(0, 2) - m.get(2, 0);
    double wz = m.get(1, 0) - m.get(0, 1);
    double xy = m.get(0, 1) + m.get(1, 0);
    double xz = m.get(0, 2) + m.get(2, 0);
    double yz = m.get(1, 2) + m.get(2, 1);
    // Each branch is the quaternion scaled by one of its components: take a large one.
    if (xx + yy + zz > 0) {
      return fromQuaternion(1 + xx + yy + zz, wx, wy, wz);
    } else if (xx > yy && xx > zz) {
      return fromQuaternion(wx, 1 + xx - yy - zz, xy, xz);
    } else if (yy > zz) {
      return fromQuaternion(wy, xy, 1 - xx + yy - zz, yz);
    }
    return fromQuaternion(wz, xz, yz, 1 - xx - yy + zz);
  }

  /** The smallest rotation that turns the direction {@code from} into {@code to}. */
  public static Rotation between(Vec3 from, Vec3 to) {
    Vec3 axis = from.unit().cross(to.unit());
    double sine = axis.norm();
    double angle = Math.atan2(sine, from.unit().dot(to.unit()));
    return exp((sine < SMALL_ANGLE ? from.perpendicular() : axis.unit()).times(angle));
  }

  /** The rotation vector: the axis, scaled by an angle of at most pi. */
  public Vec3 log() {
    Vec3 axis = new Vec3(x, y, z);
    double sine = axis.norm();
    return axis.times(Math.copySign(sine < SMALL_ANGLE ? 2 : angle() / sine, w));
  }

  /** The angle turned, from 0 to pi. */
  public double angle() {
    return 2 * Math.atan2(Math.sqrt(x * x + y * y + z * z), Math.abs(w));
  }

  /** The heading of the rotated x axis, anticlockwise about z. */
  public double yaw() {
    return Math.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z));
  }

  public Rotation inverse() {
    return new Rotation(w, -x, -y, -z);
  }

  /** {@code other} first, then this rotation. */
  public Rotation times(Rotation other) {
    return fromQuaternion(
        w * other.w - x * other.x - y * other.y - z * other.z,
        w * other.x + x * other.w + y * other.z - z * other.y,
        w * other.y - x * other.z + y * other.w + z * other.x,
        w * other.z + x * other.y - y * other.x + z * other.w);
  }

  public Vec3 apply(Vec3 v) {
    double tx = 2 * (y * v.z() - z * v.y());
    double ty = 2 * (z * v.x() - x * v.z());
    double tz = 2 * (x * v.y() - y * v.x());
    return new Vec3(
        v.x() + w * tx + y * tz - z * ty,
        v.y() + w * ty + z * tx - x * tz,
        v.z() + w * tz + x * ty - y * tx);
  }

  public Mat3 matrix() {
    return new Mat3(
        new Vec3(1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
        new Vec3(2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
        new Vec3(2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)));
  }

  /** The rotation {@code share} of the shortest way from this one to {@code other}. */
  public Rotation interpolate(Rotation other, double share) {
    return times(exp(inverse().times(other).log().times(share)));
  }
}
