package headland.mapping.odometry;

import static headland.mapping.odometry.State.ACCEL_BIAS;
import static headland.mapping.odometry.State.ATTITUDE;
import static headland.mapping.odometry.State.CLOCK;
import static headland.mapping.odometry.State.GRAVITY;
import static headland.mapping.odometry.State.GYRO_BIAS;
import static headland.mapping.odometry.State.MOUNT;
import static headland.mapping.odometry.State.POSITION;
import static headland.mapping.odometry.State.TURN_RATE;
import static headland.mapping.odometry.State.VELOCITY;
import static headland.mapping.odometry.State.WHEEL_SCALE;

import headland.core.geometry.Blocks;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.mapping.odometry.State.Motion;
import headland.mapping.odometry.State.Sensors;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/** What the filter assumes at the first scan. The robot need not be standing still. */
final class Start {
  static final double GRAVITY_MAGNITUDE = 9.81;

  /** A guess at gravity from a moment's readings is off by the robot's own acceleration. */
  private static final double GRAVITY_SIGMA = 1;

  /** Gravity varies this much over the Earth. */
  private static final double GRAVITY_MAGNITUDE_SIGMA = 0.03;

  private static final double POSITION_SIGMA = 0.01;
  private static final double VELOCITY_SIGMA = 0.2;
  private static final double TURN_RATE_SIGMA = 0.1;
  private static final double GYRO_BIAS_SIGMA = 0.01;
  private static final double ACCEL_BIAS_SIGMA = 0.1;
  private static final double MOUNT_SIGMA = 0.01;
  private static final double CLOCK_SIGMA = 0.05;
  private static final double WHEEL_SCALE_SIGMA = 0.05;

  private static final double FOUND_RADIANS = 0.05;
  private static final double FOUND_METRES = 0.2;

  /** In metres and radians per second alike. */
  private static final double FOUND_RATE_SIGMA = 0.5;

  private Start() {}

  /** At rest with the body at the origin, turned so that {@code upInImu} points along z. */
  static State atRest(long time, Pose bodyFromImu, Pose bodyFromLidar, Vec3 upInImu) {
    Rotation level = Rotation.between(bodyFromImu.rotation().apply(upInImu), Vec3.Z);
    return new State(
        new Motion(time, new Pose(level, Vec3.ZERO).times(bodyFromImu), Vec3.ZERO, Vec3.ZERO),
        neutral(bodyFromImu.inverse().times(bodyFromLidar)));
  }

  /** At rest at another state's pose, with nothing kept of what it learned about the sensors. */
  static State afresh(State lost, long time) {
    Motion still = new Motion(time, lost.motion().worldFromImu(), Vec3.ZERO, Vec3.ZERO);
    return new State(still, neutral(lost.sensors().imuFromLidar()));
  }

  private static Sensors neutral(Pose imuFromLidar) {
    return new Sensors(
        imuFromLidar, 0, Warp.NONE, Vec3.ZERO, Vec3.ZERO, Vec3.Z.times(-GRAVITY_MAGNITUDE), 1);
  }

  /** A filter that starts at the state, with the doubts that go with it. */
  static Filter filter(State state) {
    Filter filter = new Filter(state);
    filter.addNoise(POSITION, POSITION_SIGMA);
    filter.addNoise(VELOCITY, VELOCITY_SIGMA);
    filter.addNoise(TURN_RATE, TURN_RATE_SIGMA);
    filter.addNoise(GYRO_BIAS, GYRO_BIAS_SIGMA);
    filter.addNoise(ACCEL_BIAS, ACCEL_BIAS_SIGMA);
    filter.covariance.set(WHEEL_SCALE, WHEEL_SCALE, WHEEL_SCALE_SIGMA * WHEEL_SCALE_SIGMA);
    Warp.addDoubt(filter, Warp.FIRST_DOUBT_SECONDS);
    return filter;
  }

  /** After a search has placed the robot: its motion owes nothing to that before the gap. */
  static void reopen(Filter filter) {
    IntStream.of(ATTITUDE, POSITION, VELOCITY, TURN_RATE).forEach(filter::forget);
    filter.addNoise(ATTITUDE, FOUND_RADIANS);
    filter.addNoise(POSITION, FOUND_METRES);
    filter.addNoise(VELOCITY, FOUND_RATE_SIGMA);
    filter.addNoise(TURN_RATE, FOUND_RATE_SIGMA);
  }

  /**
   * Adds the doubts that come with an IMU, whose first readings may be later than the first scan.
   */
  static void meetImu(Filter filter, Vec3 upInImu) {
    guessGravity(filter, upInImu);
    filter.addNoise(MOUNT, MOUNT_SIGMA);
    filter.covariance.set(CLOCK, CLOCK, CLOCK_SIGMA * CLOCK_SIGMA);
    // The LiDAR's pose is known, so an error of the mount or of the clock is an opposite one of the
    // IMU's pose.
    Motion motion = filter.state.motion();
    DMatrixRMaj change = new DMatrixRMaj(VELOCITY, State.SIZE);
    Blocks.add(change, ATTITUDE, MOUNT, motion.worldFromImu().rotation().matrix().times(-1));
    Blocks.addColumn(change, ATTITUDE, CLOCK, motion.turnRate().times(-1));
    Blocks.addColumn(change, POSITION, CLOCK, motion.velocity().times(-1));
    filter.propagate(change);
  }

  private static void guessGravity(Filter filter, Vec3 upInImu) {
    Vec3 up = filter.state.motion().worldFromImu().rotation().apply(upInImu);
    Vec3 change = up.times(-GRAVITY_MAGNITUDE).minus(filter.state.sensors().gravity());
    DMatrixRMaj error = new DMatrixRMaj(State.SIZE, 1);
    Blocks.addColumn(error, GRAVITY, 0, change);
    filter.state = filter.state.plus(error.data);
    filter.addNoise(GRAVITY, up, GRAVITY_MAGNITUDE_SIGMA, GRAVITY_SIGMA);
  }
}
