package headland.mapping.odometry;

import headland.core.geometry.Blocks;
import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * The error-state Kalman filter: an estimate, its covariance, and the algebra that changes them.
 */
final class Filter {
  private static final int SIZE = State.SIZE;
  private static final int[] ALL = IntStream.range(0, SIZE).toArray();

  State state;
  final DMatrixRMaj covariance = new DMatrixRMaj(SIZE, SIZE);

  Filter(State state) {
    this.state = state;
  }

  /** Applies the transition F = I + change, of which only the top rows are given. */
  void propagate(DMatrixRMaj change) {
    // F P F' is F (F P)'.
    for (int side = 0; side < 2; side++) {
      DMatrixRMaj delta = CommonOps_DDRM.mult(change, covariance, null);
      for (int i = 0; i < delta.getNumElements(); i++) {
        covariance.data[i] += delta.data[i];
      }
      CommonOps_DDRM.transpose(covariance);
    }
  }

  /** Adds an independent error to the three entries from {@code block}. */
  void addNoise(int block, double sigma) {
    Blocks.addDiagonal(covariance, block, block, sigma * sigma);
  }

  /** The same with one deviation along a unit direction and another across it. */
  void addNoise(int block, Vec3 direction, double along, double across) {
    addNoise(block, across);
    Mat3 difference = Mat3.outer(direction, direction).times(along * along - across * across);
    Blocks.add(covariance, block, block, difference);
  }

  /** Adds a covariance between two different blocks. */
  void correlate(int first, int second, Mat3 block) {
    Blocks.add(covariance, first, second, block);
    Blocks.add(covariance, second, first, block.transpose());
  }

  /** Clears a block's rows and columns, for noise that owes nothing to the past. */
  void forget(int block) {
    for (int i = block; i < block + 3; i++) {
      for (int j = 0; j < SIZE; j++) {
        covariance.set(i, j, 0);
        covariance.set(j, i, 0);
      }
    }
  }

  /** The root mean square length of a block's error. */
  double sigma(int block) {
    return Math.sqrt(Blocks.get(covariance, block, block).trace());
  }

  DMatrixRMaj covarianceOf(int[] errors) {
    return CommonOps_DDRM.extract(covariance, errors, errors.length, errors, errors.length, null);
  }

  /**
   * Fuses a measurement of some of the errors. The information may be singular.
   *
   * @param evidence the information times the errors that the measurement alone suggests
   */
  void update(int[] errors, DMatrixRMaj information, DMatrixRMaj evidence) {
    DMatrixRMaj cross = CommonOps_DDRM.extract(covariance, errors, errors.length, ALL, SIZE, null);
    DMatrixRMaj system = CommonOps_DDRM.identity(errors.length);
    CommonOps_DDRM.multAdd(covarianceOf(errors), information, system);
    CommonOps_DDRM.invert(system);
    DMatrixRMaj gain = CommonOps_DDRM.mult(system, cross, null);
    state = state.plus(CommonOps_DDRM.multTransA(gain, evidence, null).data);
    DMatrixRMaj seen = CommonOps_DDRM.mult(information, cross, null);
    CommonOps_DDRM.multAddTransA(-1, gain, seen, covariance);
    // Rounding must not leave the covariance lopsided, or it grows from scan to scan.
    CommonOps_DDRM.add(
        0.5, covariance, 0.5, CommonOps_DDRM.transpose(covariance, null), covariance);
  }
}
