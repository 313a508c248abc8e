package headland.core.geometry;

/** A point or direction in space. */
public record Vec3(double x, double y, double z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);
  public static final Vec3 X = new Vec3(1, 0, 0);
  public static final Vec3 Y = new Vec3(0, 1, 0);
  public static final Vec3 Z = new Vec3(0, 0, 1);

  /** The three values that start at {@code offset}. */
  public static Vec3 of(double[] values, int offset) {
    return new Vec3(values[offset], values[offset + 1], values[offset + 2]);
  }

  /** Writes the three values from {@code offset} on. */
  public void put(double[] values, int offset) {
    values[offset] = x;
    values[offset + 1] = y;
    values[offset + 2] = z;
  }

  /** The component along axis 0, 1 or 2. */
  public double get(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  public Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double norm() {
    return Math.sqrt(dot(this));
  }

  public double distanceTo(Vec3 other) {
    return minus(other).norm();
  }

  /** This direction at length one. */
  public Vec3 unit() {
    return times(1 / norm());
  }

  /** Some unit vector at right angles to this one. */
  public Vec3 perpendicular() {
    return cross(Math.abs(x) < Math.abs(z) ? X : Z).unit();
  }

  /** The point that lies {@code share} of the way from here to {@code other}. */
  public Vec3 interpolate(Vec3 other, double share) {
    return plus(other.minus(this).times(share));
  }

  public boolean isFinite() {
    return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
  }
}
