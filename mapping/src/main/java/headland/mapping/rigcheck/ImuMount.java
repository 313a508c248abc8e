package headland.mapping.rigcheck;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.PrincipalAxes;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.motion.SignalLog;
import java.util.List;

/**
 * Measures the IMU's mounting. The gyroscope gives its rotation. The accelerometer gives its place,
 * since a point away from the LiDAR swings as the robot turns and rocks, and also the rotation
 * about the vertical on a smooth floor, where the robot turns about nothing else.
 */
final class ImuMount {
  /** The steps of a leg: enough for its change of velocity to stand out from the poses' jitter. */
  private static final int STEPS = 6;

  private static final long SLICE_NANOS = 20_000_000;

  /** What the odometry's own errors leave, however long the drive. */
  private static final double BEST_RADIANS = 0.008;

  private static final double BEST_METRES = 0.03;

  // The unknowns, after which come the accelerometer's bias and gravity.
  private static final int PLACE = 0;
  private static final int SPIN = 1;

  private final SignalLog imu;
  private final long offset;
  private final double gyroUnit;
  private final Rotation lidarFromImu;
  private final Vec3 gyroBias;
  private final Mat3 information;

  /** The axis about which the gyroscope is least sure. */
  private final Vec3 axis;

  private ImuMount(SignalLog imu, GyroMatch match) {
    this.imu = imu;
    offset = match.offsetNanos();
    gyroUnit = match.unit();
    lidarFromImu = match.rates().lidarFromSensor();
    gyroBias = match.rates().bias();
    information = match.rates().information(lidarFromImu);
    axis = PrincipalAxes.of(information).axes().row0();
  }

  static MountEstimate of(MotionLog log, GyroMatch match) {
    return new ImuMount(log.imu(), match).estimate(log.legs(STEPS, STEPS / 2));
  }

  private MountEstimate estimate(List<Leg> legs) {
    LinearFit fit = new LinearFit(4);
    for (Leg leg : legs) {
      long from = leg.start().time() + offset;
      if (imu.covers(from, leg.end().time() + offset, GyroMatch.MAX_GAP_NANOS)) {
        add(leg, fit);
      }
    }
    LinearFit.Solution solution = fit.solve();
    // The cosine and the sine of a further turn about the axis.
    Vec3 spin = solution.value(SPIN);
    Mat3 spinCovariance = solution.covariance(SPIN);
    double fromForce =
        (spin.x() * spin.x() + spin.y() * spin.y())
            / (spinCovariance.get(0, 0) + spinCovariance.get(1, 1));
    double fromRates = axis.dot(information.times(axis));
    double angle = Math.atan2(spin.y(), spin.x()) * fromForce / (fromForce + fromRates);
    Rotation rotation = Rotation.exp(axis.times(angle)).times(lidarFromImu);
    return new MountEstimate(
            new Pose(rotation, solution.value(PLACE)),
            DirectionFit.covariance(information.plus(Mat3.outer(axis, axis).times(fromForce))),
            solution.covariance(PLACE))
        .noBetterThan(BEST_RADIANS, BEST_METRES);
  }

  /** The change of velocity from a leg's first half to its second, in the middle pose's frame. */
  private void add(Leg leg, LinearFit fit) {
    Half before = half(leg, leg.start());
    Half after = half(leg, leg.end());
    Vec3 force = before.force.plus(after.force);
    Vec3 along = axis.times(axis.dot(force));
    double seconds = leg.seconds() / 2;
    fit.add(
        before.velocity.plus(after.velocity).minus(along),
        before.swing.plus(after.swing).times(-1),
        new Mat3(force.minus(along), axis.cross(force), Vec3.ZERO).transpose(),
        Mat3.IDENTITY.times(-seconds),
        leg.middle().pose().rotation().inverse().matrix().times(seconds));
  }

  /**
   * From a leg's middle out to one end.
   *
   * @param velocity the LiDAR's mean, outwards
   * @param swing times a point's place on the robot gives that point's further velocity
   * @param force integrated with a weight that falls from one to zero
   */
  private record Half(Vec3 velocity, Mat3 swing, Vec3 force) {}

  private Half half(Leg leg, StampedPose end) {
    long middle = leg.middle().time() + offset;
    long span = end.time() - leg.middle().time();
    long slices = Math.ceilDiv(Math.abs(span), SLICE_NANOS);
    double slice = Nanos.toSeconds(span) / slices;
    Rotation turned = Rotation.IDENTITY;
    Vec3 force = Vec3.ZERO;
    for (int i = 0; i < slices; i++) {
      SignalLog.Reading mean =
          imu.mean(middle + span * i / slices, middle + span * (i + 1) / slices);
      Rotation halfway =
          Rotation.exp(mean.angular().times(gyroUnit).minus(gyroBias).times(slice / 2));
      double weight = Math.abs(slice) * (1 - (i + 0.5) / slices);
      force = force.plus(turned.times(halfway).apply(mean.linear()).times(weight));
      turned = turned.times(halfway).times(halfway);
    }
    double perSecond = 1 / Math.abs(Nanos.toSeconds(span));
    Mat3 swing = lidarFromImu.times(turned).times(lidarFromImu.inverse()).matrix();
    return new Half(
        leg.fromMiddle(end).translation().times(perSecond),
        swing.minus(Mat3.IDENTITY).times(perSecond),
        lidarFromImu.apply(force));
  }
}
