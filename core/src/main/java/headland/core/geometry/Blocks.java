package headland.core.geometry;

import org.ejml.data.DMatrixRMaj;

/** Reads and adds to the 3 x 3 blocks of a larger matrix. */
public final class Blocks {
  private Blocks() {}

  public static Mat3 get(DMatrixRMaj matrix, int row, int column) {
    int at = matrix.getIndex(row, column);
    return new Mat3(
        Vec3.of(matrix.data, at),
        Vec3.of(matrix.data, at + matrix.numCols),
        Vec3.of(matrix.data, at + 2 * matrix.numCols));
  }

  public static void add(DMatrixRMaj matrix, int row, int column, Mat3 block) {
    for (int i = 0; i < 9; i++) {
      matrix.data[matrix.getIndex(row + i / 3, column + i % 3)] += block.get(i / 3, i % 3);
    }
  }

  public static void addColumn(DMatrixRMaj matrix, int row, int column, Vec3 values) {
    int at = matrix.getIndex(row, column);
    matrix.data[at] += values.x();
    matrix.data[at + matrix.numCols] += values.y();
    matrix.data[at + 2 * matrix.numCols] += values.z();
  }

  public static void addDiagonal(DMatrixRMaj matrix, int row, int column, double value) {
    for (int i = 0; i < 3; i++) {
      matrix.add(row + i, column + i, value);
    }
  }
}
