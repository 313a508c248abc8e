package headland.mapping.rigcheck;

import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Linear regression of vectors on unknowns that come in threes. */
final class LinearFit {
  /** No unknown here is larger, in SI units. This keeps those finite that nothing determines. */
  private static final double MAX_SIZE = 30;

  /** A guess at the residuals, by which that weak prior is weighted. */
  private static final double TYPICAL_RESIDUAL = 0.03;

  private final DMatrixRMaj normal;
  private final DMatrixRMaj right;
  private double squares;
  private int equations;

  LinearFit(int blocks) {
    normal = CommonOps_DDRM.identity(3 * blocks);
    CommonOps_DDRM.scale(Math.pow(TYPICAL_RESIDUAL / MAX_SIZE, 2), normal);
    right = new DMatrixRMaj(3 * blocks, 1);
  }

  /** The unknowns and their covariance. */
  record Solution(DMatrixRMaj values, DMatrixRMaj covariances) {
    Vec3 value(int block) {
      return Vec3.of(values.data, 3 * block);
    }

    Mat3 covariance(int block) {
      int size = covariances.numCols;
      int first = 3 * block * (size + 1);
      double[] all = covariances.data;
      return new Mat3(
          Vec3.of(all, first), Vec3.of(all, first + size), Vec3.of(all, first + 2 * size));
    }
  }

  /** Says that each factor times its block of unknowns, summed, should be the target. */
  void add(Vec3 target, Mat3... factors) {
    DMatrixRMaj rows = new DMatrixRMaj(3, normal.numCols);
    for (int column = 0; column < rows.numCols; column++) {
      for (int row = 0; row < 3; row++) {
        rows.set(row, column, factors[column / 3].get(row, column % 3));
      }
    }
    CommonOps_DDRM.multAddTransA(rows, rows, normal);
    CommonOps_DDRM.multAddTransA(
        rows, new DMatrixRMaj(new double[] {target.x(), target.y(), target.z()}), right);
    squares += target.dot(target);
    equations += 3;
  }

  Solution solve() {
    DMatrixRMaj inverse = normal.copy();
    CommonOps_DDRM.invert(inverse);
    DMatrixRMaj values = CommonOps_DDRM.mult(inverse, right, null);
    int spare = equations - normal.numCols;
    double variance =
        spare > 0 ? Math.max(0, squares - CommonOps_DDRM.dot(values, right)) / spare : 1;
    CommonOps_DDRM.scale(variance, inverse);
    return new Solution(values, inverse);
  }
}
