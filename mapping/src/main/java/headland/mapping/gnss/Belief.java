package headland.mapping.gnss;

import headland.core.geometry.Blocks;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.registration.PosePrior;
import headland.mapping.odometry.Course;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Where the odometry's world lies, by some anchors: a Kalman filter that is never changed in place.
 *
 * @param covariance of a turn about {@code pivot} and a shift, along the world's axes
 * @param pivot the last anchor's place in the odometry's world
 * @param scan at that anchor
 */
record Belief(Pose worldFromOdometry, DMatrixRMaj covariance, Vec3 pivot, int scan) {
  /** The drift is fitted to simulations, and good fixes must not be lost to a worse one. */
  private static final double DRIFT_VARIANCES = 4;

  /** Of the heading that the hops gave. */
  private static final double HEADING_RADIANS = 0.3;

  /** Of the odometry's tilt: with an IMU, and without. */
  private static final double LEVEL_RADIANS = 0.005;

  private static final double UNLEVELLED_RADIANS = 0.1;

  /** Further than any false fix. */
  private static final double ANYWHERE_METRES = 1000;

  /** Knows the heading roughly, and nothing of the position. */
  static Belief before(Anchor first, Course course, Rotation heading) {
    double tilt = Math.pow(course.isLevel() ? LEVEL_RADIANS : UNLEVELLED_RADIANS, 2);
    double far = ANYWHERE_METRES * ANYWHERE_METRES;
    Vec3 pivot = first.on(course.worldFromLidar());
    return new Belief(
        new Pose(heading, first.inWorld().minus(heading.apply(pivot))),
        CommonOps_DDRM.diag(tilt, tilt, HEADING_RADIANS * HEADING_RADIANS, far, far, far),
        pivot,
        course.scanAt(first.time()));
  }

  /** Carried along the course to a later anchor. */
  Belief at(Anchor anchor, Course course) {
    Vec3 place = anchor.on(course.worldFromLidar());
    int later = course.scanAt(anchor.time());
    Mat3 turn = worldFromOdometry.rotation().matrix();
    DMatrixRMaj step = CommonOps_DDRM.identity(6);
    Blocks.add(step, 3, 0, Mat3.skew(turn.times(pivot.minus(place))));
    DMatrixRMaj grown =
        CommonOps_DDRM.multTransB(CommonOps_DDRM.mult(step, covariance, null), step, null);
    Blocks.addDiagonal(grown, 0, 0, DRIFT_VARIANCES * course.drift().turnVariance(scan, later));
    Blocks.add(
        grown,
        3,
        3,
        turn.times(course.drift().covariance(scan, later))
            .times(turn.transpose())
            .times(DRIFT_VARIANCES));
    return new Belief(worldFromOdometry, grown, place, later);
  }

  /** How far the anchor at the pivot is from where it was expected. */
  Vec3 surprise(Anchor anchor) {
    return anchor.inWorld().minus(worldFromOdometry.apply(pivot));
  }

  /** The covariance of that. */
  Mat3 spread(Anchor anchor) {
    Mat3 sigma = Mat3.diagonal(anchor.sigma());
    return Blocks.get(covariance, 3, 3).plus(sigma.times(sigma));
  }

  /** Having taken in the anchor at the pivot. */
  Belief with(Anchor anchor) {
    DMatrixRMaj weight = new DMatrixRMaj(3, 3);
    Blocks.add(weight, 0, 0, spread(anchor).inverse());
    DMatrixRMaj cross = CommonOps_DDRM.extract(covariance, 0, 6, 3, 6);
    DMatrixRMaj gain = CommonOps_DDRM.mult(cross, weight, null);
    DMatrixRMaj surprise = new DMatrixRMaj(3, 1);
    surprise(anchor).put(surprise.data, 0);
    DMatrixRMaj shrunk = covariance.copy();
    CommonOps_DDRM.multAddTransB(-1, gain, cross, shrunk);
    CommonOps_DDRM.add(0.5, shrunk, 0.5, CommonOps_DDRM.transpose(shrunk, null), shrunk);
    Pose atPivot = new Pose(Rotation.IDENTITY, pivot);
    Pose moved =
        PosePrior.moved(
            worldFromOdometry.times(atPivot), CommonOps_DDRM.mult(gain, surprise, null).data);
    return new Belief(moved.times(atPivot.inverse()), shrunk, pivot, scan);
  }
}
