package headland.core.geometry;

/** A 3 x 3 matrix, held as its rows. */
public record Mat3(Vec3 row0, Vec3 row1, Vec3 row2) {
  public static final Mat3 ZERO = new Mat3(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);
  public static final Mat3 IDENTITY = new Mat3(Vec3.X, Vec3.Y, Vec3.Z);

  /** The matrix that takes {@code u} to {@code v.cross(u)}. */
  public static Mat3 skew(Vec3 v) {
    return new Mat3(
        new Vec3(0, -v.z(), v.y()), new Vec3(v.z(), 0, -v.x()), new Vec3(-v.y(), v.x(), 0));
  }

  /** The column {@code a} times the row {@code b}. */
  public static Mat3 outer(Vec3 a, Vec3 b) {
    return new Mat3(b.times(a.x()), b.times(a.y()), b.times(a.z()));
  }

  public static Mat3 diagonal(Vec3 values) {
    return new Mat3(Vec3.X.times(values.x()), Vec3.Y.times(values.y()), Vec3.Z.times(values.z()));
  }

  public Vec3 row(int index) {
    return index == 0 ? row0 : index == 1 ? row1 : row2;
  }

  public Vec3 column(int index) {
    return new Vec3(row0.get(index), row1.get(index), row2.get(index));
  }

  public double get(int row, int column) {
    return row(row).get(column);
  }

  public Mat3 transpose() {
    return new Mat3(column(0), column(1), column(2));
  }

  public Mat3 plus(Mat3 other) {
    return new Mat3(row0.plus(other.row0), row1.plus(other.row1), row2.plus(other.row2));
  }

  public Mat3 minus(Mat3 other) {
    return new Mat3(row0.minus(other.row0), row1.minus(other.row1), row2.minus(other.row2));
  }

  public Mat3 times(double factor) {
    return new Mat3(row0.times(factor), row1.times(factor), row2.times(factor));
  }

  public Vec3 times(Vec3 v) {
    return new Vec3(row0.dot(v), row1.dot(v), row2.dot(v));
  }

  public Mat3 times(Mat3 other) {
    return new Mat3(
        other.transposeTimes(row0), other.transposeTimes(row1), other.transposeTimes(row2));
  }

  /** The transpose of this matrix times {@code v}. */
  public Vec3 transposeTimes(Vec3 v) {
    return new Vec3(
        row0.x() * v.x() + row1.x() * v.y() + row2.x() * v.z(),
        row0.y() * v.x() + row1.y() * v.y() + row2.y() * v.z(),
        row0.z() * v.x() + row1.z() * v.y() + row2.z() * v.z());
  }

  public double trace() {
    return row0.x() + row1.y() + row2.z();
  }

  public double determinant() {
    return row0.dot(row1.cross(row2));
  }

  /** The inverse; not finite if this matrix is singular. */
  public Mat3 inverse() {
    return new Mat3(row1.cross(row2), row2.cross(row0), row0.cross(row1))
        .transpose()
        .times(1 / determinant());
  }
}
