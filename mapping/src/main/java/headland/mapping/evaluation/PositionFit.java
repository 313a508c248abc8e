package headland.mapping.evaluation;

import headland.core.InputException;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.svd.SvdImplicitQrDecompose_DDRM;

/** Least-squares alignment of paired positions, by Umeyama's method. */
final class PositionFit {
  /**
   * Positions on a straight line leave the roll about it free. The orientations get this share of
   * the vote: enough to settle that, too little to move a fit that the positions decide.
   */
  private static final double ORIENTATION_SHARE = 1e-10;

  /** Below a micrometre of spread, a trajectory is standing still. */
  private static final double MIN_VARIANCE = 1e-12;

  private final Vec3 referenceCentre;
  private final Vec3 estimateCentre;
  private final double estimateVariance;
  private final Mat3 covariance;
  private final Mat3 votes;

  PositionFit(PosePairs pairs) {
    referenceCentre = centre(pairs.reference());
    estimateCentre = centre(pairs.estimate());
    Mat3 positions = Mat3.ZERO;
    Mat3 orientations = Mat3.ZERO;
    double squares = 0;
    double magnitude = MIN_VARIANCE;
    for (int i = 0; i < pairs.size(); i++) {
      Pose reference = pairs.reference().pose(i);
      Pose estimate = pairs.estimate().pose(i);
      Vec3 to = reference.translation().minus(referenceCentre);
      Vec3 from = estimate.translation().minus(estimateCentre);
      positions = positions.plus(Mat3.outer(to, from));
      orientations =
          orientations.plus(reference.rotation().times(estimate.rotation().inverse()).matrix());
      squares += from.dot(from);
      magnitude += to.norm() * from.norm();
    }
    estimateVariance = squares / pairs.size();
    covariance = positions.times(1.0 / pairs.size());
    votes =
        positions.times(1 / magnitude).plus(orientations.times(ORIENTATION_SHARE / pairs.size()));
  }

  Similarity rigid() {
    return aboutCentres(1, nearestRotation(votes));
  }

  Similarity scaled() {
    if (estimateVariance < MIN_VARIANCE) {
      throw new InputException("The estimate never moves, so it has no scale. Use --align se3.");
    }
    Rotation rotation = nearestRotation(votes);
    double scale = rotation.inverse().matrix().times(covariance).trace() / estimateVariance;
    return aboutCentres(scale, rotation);
  }

  Similarity level() {
    double yaw = Math.atan2(votes.get(1, 0) - votes.get(0, 1), votes.get(0, 0) + votes.get(1, 1));
    return aboutCentres(1, Rotation.exp(Vec3.Z.times(yaw)));
  }

  /** The rotation whose matrix is closest to {@code m}; never a reflection. */
  static Rotation nearestRotation(Mat3 m) {
    DMatrixRMaj dense = new DMatrixRMaj(3, 3);
    for (int i = 0; i < 9; i++) {
      dense.set(i, m.get(i / 3, i % 3));
    }
    var svd = new SvdImplicitQrDecompose_DDRM(false, true, true, false);
    if (!svd.decompose(dense)) {
      throw new IllegalStateException("No singular values for " + m);
    }
    Mat3 u = matrix(svd.getU(null, false));
    Mat3 v = matrix(svd.getV(null, false));
    double[] s = svd.getSingularValues();
    int least = s[0] <= s[1] && s[0] <= s[2] ? 0 : s[1] <= s[2] ? 1 : 2;
    Mat3 best = u.times(v.transpose());
    Mat3 flip = Mat3.outer(u.column(least), v.column(least)).times(2);
    return Rotation.fromMatrix(best.determinant() > 0 ? best : best.minus(flip));
  }

  private Similarity aboutCentres(double scale, Rotation rotation) {
    Vec3 shift = referenceCentre.minus(rotation.apply(estimateCentre.times(scale)));
    return new Similarity(scale, new Pose(rotation, shift));
  }

  private static Mat3 matrix(DMatrixRMaj m) {
    return new Mat3(Vec3.of(m.data, 0), Vec3.of(m.data, 3), Vec3.of(m.data, 6));
  }

  /** Summed about the first position, which keeps the digits of UTM coordinates. */
  private static Vec3 centre(Trajectory trajectory) {
    Vec3 first = trajectory.pose(0).translation();
    Vec3 sum = Vec3.ZERO;
    for (int i = 1; i < trajectory.size(); i++) {
      sum = sum.plus(trajectory.pose(i).translation().minus(first));
    }
    return first.plus(sum.times(1.0 / trajectory.size()));
  }
}
