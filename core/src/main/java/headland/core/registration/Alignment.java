package headland.core.registration;

import headland.core.geometry.Mat3;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * The result of a registration.
 *
 * @param unknowns the most likely values of the prior's unknowns
 * @param information about the unknowns, from the scan alone
 * @param evidence the information times the values that the scan alone would choose
 * @param fit the share of the points that lie on the map, from 0 to 1
 * @param rigidInformation about a turn and a shift of the whole scan, 6 x 6
 * @param stableInformation about the position, from surfaces and rods only: leaves invent it
 */
public record Alignment(
    DMatrixRMaj unknowns,
    DMatrixRMaj information,
    DMatrixRMaj evidence,
    double fit,
    DMatrixRMaj rigidInformation,
    Mat3 stableInformation) {
  /** The squared distance of the result from the prior, in the prior's standard deviations. */
  public double surprise() {
    DMatrixRMaj pull = evidence.copy();
    CommonOps_DDRM.multAdd(-1, information, unknowns, pull);
    return CommonOps_DDRM.dot(unknowns, pull);
  }
}
