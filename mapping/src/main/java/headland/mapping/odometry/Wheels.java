package headland.mapping.odometry;

import static headland.mapping.odometry.State.MAP_POSITION;
import static headland.mapping.odometry.State.VELOCITY;
import static headland.mapping.odometry.State.WHEEL_SCALE;

import headland.core.geometry.Blocks;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.WheelSample;
import headland.core.time.Nanos;
import headland.mapping.motion.SignalLog;
import headland.mapping.motion.WheelLog;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Fuses the speed of the wheels. Their rate of turn is ignored: on soil it is mostly slip. */
final class Wheels {
  /** Speeds are compared as means over this time, which evens out the encoders' ticks. */
  private static final long WINDOW_NANOS = 100_000_000;

  /** In metres per second. Well above the noise of one reading, since slip lasts for many. */
  private static final double SPEED_SIGMA = 0.1;

  /** Wheels that do not turn do not slip. */
  private static final double STANDING_SIGMA = 0.01;

  /** Skid steering adds this much error for each radian per second of turn. */
  private static final double SKID_METRES = 0.3;

  /** The ground changes, and the scale with it: by this much at each scan. */
  private static final double SCALE_WALK = 2e-4;

  /** A surprise beyond this many standard deviations is slip, and counts as noise. */
  private static final double SLIP_SIGMAS = 1.5;

  /**
   * A reading with more slip, in metres per second, is not used. Nor are wheels that mostly have
   * it.
   */
  private static final double WRONG_SPEED = 0.2;

  /** The weight of each scan in judging that. */
  private static final double ADAPTATION = 0.05;

  private static final int[] SEEN = {VELOCITY, VELOCITY + 1, VELOCITY + 2, WHEEL_SCALE};

  private final WheelLog log = new WheelLog(SignalLog.keepingRecent());
  private final Pose lidarFromWheels;
  private double disagreement;
  private double dispute;

  Wheels(Pose lidarFromWheels) {
    this.lidarFromWheels = lidarFromWheels;
  }

  /** Keeps a sample, unless it is out of order or not finite. */
  boolean add(WheelSample sample) {
    return log.add(sample);
  }

  boolean isDistrusted() {
    return disagreement > 0.5;
  }

  /** Whether trusted wheels keep contradicting a motion that the LiDAR is too weak to confirm. */
  boolean isInDispute() {
    return dispute > 0.5 && !isDistrusted();
  }

  /** The velocity that the wheels report up to the state's time, along the world's axes. */
  Optional<Vec3> velocity(State state) {
    Rotation worldFromWheels = state.worldFromLidar().times(lidarFromWheels).rotation();
    return log.mean(state.time() - WINDOW_NANOS, state.time())
        .map(mean -> worldFromWheels.apply(mean.linear()));
  }

  /**
   * Corrects the filter's velocity. Where the LiDAR holds the motion, it teaches the wheels their
   * scale; where it holds a direction weakly, they take that over.
   *
   * @param grip of the last scan
   */
  void update(Filter filter, MotionModel model, Grip grip) {
    State state = filter.state;
    Optional<Vec3> reported = velocity(state);
    if (reported.isEmpty()) {
      dispute = 0;
      return;
    }
    Pose before =
        model.step(state, state.time() - WINDOW_NANOS).worldFromLidar().times(lidarFromWheels);
    Pose now = state.worldFromLidar().times(lidarFromWheels);
    Vec3 shift =
        before
            .interpolate(now, 0.5)
            .rotation()
            .inverse()
            .apply(now.translation().minus(before.translation()));
    Vec3 predicted = now.rotation().apply(shift).times(1 / Nanos.toSeconds(WINDOW_NANOS));
    Vec3 surprise = reported.get().times(state.sensors().wheelScale()).minus(predicted);

    double sigma =
        (reported.get().norm() == 0 ? STANDING_SIGMA : SPEED_SIGMA)
            + SKID_METRES * state.motion().turnRate().norm();
    double expected = SLIP_SIGMAS * Math.hypot(sigma, filter.sigma(VELOCITY));
    double slip = Math.max(0, surprise.norm() - expected);
    double weight = 1 / (sigma * sigma + slip * slip);
    dispute += ADAPTATION * ((slip > WRONG_SPEED && grip.isWeak() ? 1 : 0) - dispute);
    if (!grip.isWeak()) {
      disagreement += ADAPTATION * ((slip > WRONG_SPEED ? 1 : 0) - disagreement);
    }
    if (slip > WRONG_SPEED || isDistrusted()) {
      return;
    }
    DMatrixRMaj jacobian = new DMatrixRMaj(3, SEEN.length);
    Blocks.add(jacobian, 0, 0, Mat3.IDENTITY);
    if (!grip.isWeak()) {
      Blocks.addColumn(jacobian, 0, 3, reported.get().times(-1));
      filter.covariance.add(WHEEL_SCALE, WHEEL_SCALE, SCALE_WALK * SCALE_WALK);
    }
    for (int axis = 0; axis < 3; axis++) {
      filter.addNoise(MAP_POSITION, grip.direction(axis), grip.distrust(axis), 0);
    }
    DMatrixRMaj residual = new DMatrixRMaj(new double[] {surprise.x(), surprise.y(), surprise.z()});
    filter.update(
        SEEN,
        CommonOps_DDRM.multTransA(weight, jacobian, jacobian, null),
        CommonOps_DDRM.multTransA(weight, jacobian, residual, null));
  }
}
