package headland.core.registration;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import java.util.Collections;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * What is known of a scan's pose before it is registered: a prediction, and the unknown errors that
 * move each part of the scan from it.
 *
 * @param jacobians for each part, 6 rows by one column an unknown: how it turns the part about the
 *     sensor and shifts it, along the world's axes
 * @param covariance of the unknowns, whose mean is zero
 */
public record PosePrior(Pose worldFromSensor, List<DMatrixRMaj> jacobians, DMatrixRMaj covariance) {
  /** A scan that moves as one piece. */
  public static PosePrior rigid(Pose worldFromSensor, Slack sigma, int parts) {
    double turn = sigma.radians() * sigma.radians();
    double shift = sigma.metres() * sigma.metres();
    return new PosePrior(
        worldFromSensor,
        Collections.nCopies(parts, CommonOps_DDRM.identity(6)),
        CommonOps_DDRM.diag(turn, turn, turn, shift, shift, shift));
  }

  /** The prediction after a turn about the sensor and a shift, three values each. */
  public static Pose moved(Pose pose, double[] step) {
    return new Pose(
        Rotation.exp(Vec3.of(step, 0)).times(pose.rotation()),
        pose.translation().plus(Vec3.of(step, 3)));
  }

  /** The step that {@link #moved} needs to take one pose to another. */
  public static double[] stepBetween(Pose from, Pose to) {
    Vec3 turn = to.rotation().times(from.rotation().inverse()).log();
    Vec3 shift = to.translation().minus(from.translation());
    return new double[] {turn.x(), turn.y(), turn.z(), shift.x(), shift.y(), shift.z()};
  }

  /** The turn and shift that the unknowns give one part. */
  public double[] step(int part, DMatrixRMaj unknowns) {
    return CommonOps_DDRM.mult(jacobians.get(part), unknowns, null).data;
  }

  public int unknowns() {
    return covariance.numRows;
  }
}
