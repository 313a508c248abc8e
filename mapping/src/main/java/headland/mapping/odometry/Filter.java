package headland.mapping.odometry;

import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * The error-state Kalman filter: an estimate, its covariance, and the algebra that changes them.
 */
final class Filter {
  private static final int[] ALL = IntStream.range(0, State.SIZE).toArray();

  State state;
  final DMatrixRMaj covariance = new DMatrixRMaj(State.SIZE, State.SIZE);

  Filter(State state) {
    this.state = state;
  }

  /** Applies the transition I + change, where change holds only the top rows. */
  void propagate(DMatrixRMaj change) {
    for (int side = 0; side < 2; side++) {
      double[] delta = new double[change.getNumElements()];
      int n = State.SIZE;
      for (int row = 0; row < change.numRows; row++) {
        for (int k = 0; k < n; k++) {
          double factor = change.data[row * n + k];
          if (factor != 0) {
            for (int column = 0; column < n; column++) {
              delta[row * n + column] += factor * covariance.data[k * n + column];
            }
          }
        }
      }
      for (int i = 0; i < delta.length; i++) {
        covariance.data[i] += delta[i];
      }
      CommonOps_DDRM.transpose(covariance);
    }
  }

  void addNoise(int block, double variance) {
    Blocks.addDiagonal(covariance, block, block, variance);
  }

  /** Drops what is known of a block, leaving it independent of the rest. */
  void forget(int block, double variance) {
    for (int i = block; i < block + 3; i++) {
      for (int j = 0; j < State.SIZE; j++) {
        covariance.set(i, j, 0);
        covariance.set(j, i, 0);
      }
    }
    addNoise(block, variance);
  }

  double sigma(int block) {
    return Math.sqrt(Blocks.get(covariance, block, block).trace());
  }

  DMatrixRMaj covarianceOf(int[] errors) {
    return CommonOps_DDRM.extract(covariance, errors, errors.length, errors, errors.length, null);
  }

  /** Fuses a measurement of some errors, given in information form. */
  void update(int[] errors, DMatrixRMaj information, DMatrixRMaj evidence) {
    DMatrixRMaj cross =
        CommonOps_DDRM.extract(covariance, errors, errors.length, ALL, ALL.length, null);
    DMatrixRMaj system = CommonOps_DDRM.identity(errors.length);
    CommonOps_DDRM.multAdd(covarianceOf(errors), information, system);
    DMatrixRMaj gain = new DMatrixRMaj(errors.length, State.SIZE);
    CommonOps_DDRM.solve(system, cross, gain);
    state = state.plus(CommonOps_DDRM.multTransA(gain, evidence, null).data);
    CommonOps_DDRM.multAddTransA(
        -1, gain, CommonOps_DDRM.mult(information, cross, null), covariance);
    for (int i = 0; i < State.SIZE; i++) {
      for (int j = 0; j < i; j++) {
        double mean = (covariance.get(i, j) + covariance.get(j, i)) / 2;
        covariance.set(i, j, mean);
        covariance.set(j, i, mean);
      }
    }
  }
}
