package headland.mapping.evaluation;

import headland.core.InputException;
import headland.core.geometry.Mat3;
import headland.core.geometry.NearestRotation;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;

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
    return aboutCentres(1, NearestRotation.to(votes));
  }

  Similarity scaled() {
    if (estimateVariance < MIN_VARIANCE) {
      throw new InputException("The estimate never moves, so it has no scale. Use --align se3.");
    }
    Rotation rotation = NearestRotation.to(votes);
    double scale = rotation.inverse().matrix().times(covariance).trace() / estimateVariance;
    return aboutCentres(scale, rotation);
  }

  Similarity level() {
    double yaw = Math.atan2(votes.get(1, 0) - votes.get(0, 1), votes.get(0, 0) + votes.get(1, 1));
    return aboutCentres(1, Rotation.exp(Vec3.Z.times(yaw)));
  }

  private Similarity aboutCentres(double scale, Rotation rotation) {
    Vec3 shift = referenceCentre.minus(rotation.apply(estimateCentre.times(scale)));
    return new Similarity(scale, new Pose(rotation, shift));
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
