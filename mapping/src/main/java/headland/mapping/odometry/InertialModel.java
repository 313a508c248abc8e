package headland.mapping.odometry;

import static headland.mapping.odometry.State.ACCEL_BIAS;
import static headland.mapping.odometry.State.ATTITUDE;
import static headland.mapping.odometry.State.CLOCK;
import static headland.mapping.odometry.State.GRAVITY;
import static headland.mapping.odometry.State.GYRO_BIAS;
import static headland.mapping.odometry.State.MAP_ATTITUDE;
import static headland.mapping.odometry.State.MAP_POSITION;
import static headland.mapping.odometry.State.POSITION;
import static headland.mapping.odometry.State.TURN_RATE;
import static headland.mapping.odometry.State.VELOCITY;
import static headland.mapping.odometry.State.WARP;

import headland.core.geometry.Blocks;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.motion.SignalLog;
import headland.mapping.odometry.State.Motion;
import headland.mapping.odometry.State.Sensors;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/** Motion as the IMU measured it. Its noise is that of an ordinary MEMS unit on a shaking robot. */
final class InertialModel implements MotionModel {
  /** Readings are averaged over steps this long, within which the axis of turn hardly moves. */
  private static final long STEP_NANOS = 10_000_000;

  /** The covariance is carried over legs this long: usually one from scan to scan. */
  private static final long LEG_NANOS = 150_000_000;

  // Densities, in SI units over the root of a second.
  private static final double GYRO_NOISE = 1e-3;
  private static final double ACCEL_NOISE = 0.02;
  private static final double ACCEL_BIAS_WALK = 2e-4;

  /**
   * Several times a real unit's. A bias that is followed late pulls each scan the same way, and the
   * map, which is built from those scans, then curves.
   */
  private static final double GYRO_BIAS_WALK = 3e-4;

  /** Follows a free-running clock, which gains or loses some tens of microseconds a second. */
  private static final double CLOCK_WALK = 1e-4;

  /** The gyroscope's errors of scale and alignment, as noise in proportion to the rate of turn. */
  private static final double GYRO_SCALE_NOISE = 3e-3;

  /**
   * Distant ground looks a little high, which bends a map upwards or down. Trusting the map's tilt
   * far less than its heading lets gravity hold it level.
   */
  private static final double MAP_TILT_RADIANS = 0.01;

  private static final double MAP_HEADING_RADIANS = 3e-4;
  private static final double MAP_POSITION_METRES = 1e-3;

  /** Of the last rate of turn, should the IMU fall silent and the steady model take over. */
  private static final double TURN_RATE_SIGMA = 0.1;

  /** The IMU averages over many scans, so more points than this from each gain nothing. */
  private static final int MATCHED_POINTS = 1400;

  private static final int[] SEEN =
      IntStream.concat(IntStream.range(0, TURN_RATE), IntStream.range(MAP_ATTITUDE, WARP))
          .toArray();

  private final SignalLog imu;

  InertialModel(SignalLog imu) {
    this.imu = imu;
  }

  @Override
  public int[] seenErrors() {
    return SEEN;
  }

  @Override
  public int matchedPoints() {
    return MATCHED_POINTS;
  }

  @Override
  public State step(State state, long time) {
    Motion motion = state.motion();
    Sensors sensors = state.sensors();
    double dt = Nanos.toSeconds(time - motion.time());
    SignalLog.Reading reading = imu.mean(motion.time(), time);
    Vec3 rate = reading.angular().minus(sensors.gyroBias());
    Rotation half = Rotation.exp(rate.times(dt / 2));
    Rotation midway = motion.worldFromImu().rotation().times(half);
    Vec3 force = midway.apply(reading.linear().minus(sensors.accelBias()));
    Vec3 velocity = motion.velocity().plus(force.plus(sensors.gravity()).times(dt));
    Vec3 shift = motion.velocity().plus(velocity).times(dt / 2);
    Pose pose = new Pose(midway.times(half), motion.worldFromImu().translation().plus(shift));
    return state.with(new Motion(time, pose, velocity, midway.apply(rate)));
  }

  @Override
  public void predict(Filter filter, long time) {
    while (filter.state.time() < time) {
      State start = filter.state;
      long span = Math.min(time - start.time(), LEG_NANOS);
      long steps = Math.ceilDiv(span, STEP_NANOS);
      for (int i = 1; i <= steps; i++) {
        filter.state = step(filter.state, start.time() + span * i / steps);
      }
      filter.propagate(transition(start, filter.state));
      addSensorNoise(filter, Nanos.toSeconds(span));
    }
    filter.forget(TURN_RATE);
    filter.addNoise(TURN_RATE, TURN_RATE_SIGMA);
    filter.forget(MAP_ATTITUDE);
    Vec3 down = filter.state.sensors().gravity().unit();
    filter.addNoise(MAP_ATTITUDE, down, MAP_HEADING_RADIANS, MAP_TILT_RADIANS);
    filter.forget(MAP_POSITION);
    filter.addNoise(MAP_POSITION, MAP_POSITION_METRES);
  }

  /** How errors at the start of a leg change those at its end. */
  static DMatrixRMaj transition(State start, State end) {
    double t = Nanos.toSeconds(end.time() - start.time());
    Mat3 attitude =
        start
            .motion()
            .worldFromImu()
            .interpolate(end.motion().worldFromImu(), 0.5)
            .rotation()
            .matrix();
    Vec3 gained = end.motion().velocity().minus(start.motion().velocity());
    Mat3 push = Mat3.skew(gained.minus(start.sensors().gravity().times(t)));
    DMatrixRMaj change = new DMatrixRMaj(TURN_RATE, State.SIZE);
    Blocks.add(change, ATTITUDE, GYRO_BIAS, attitude.times(-t));
    Blocks.add(change, VELOCITY, ATTITUDE, push.times(-1));
    Blocks.add(change, VELOCITY, GYRO_BIAS, push.times(attitude).times(t / 2));
    Blocks.add(change, VELOCITY, ACCEL_BIAS, attitude.times(-t));
    Blocks.addDiagonal(change, VELOCITY, GRAVITY, t);
    Blocks.add(change, POSITION, ATTITUDE, push.times(-t / 2));
    Blocks.addDiagonal(change, POSITION, VELOCITY, t);
    Blocks.add(change, POSITION, GYRO_BIAS, push.times(attitude).times(t * t / 6));
    Blocks.add(change, POSITION, ACCEL_BIAS, attitude.times(-t * t / 2));
    Blocks.addDiagonal(change, POSITION, GRAVITY, t * t / 2);
    return change;
  }

  private static void addSensorNoise(Filter filter, double t) {
    double root = Math.sqrt(t);
    filter.addNoise(ATTITUDE, GYRO_NOISE * root);
    filter.addNoise(ATTITUDE, GYRO_SCALE_NOISE * filter.state.motion().turnRate().norm() * root);
    filter.addNoise(VELOCITY, ACCEL_NOISE * root);
    filter.addNoise(POSITION, ACCEL_NOISE * t * Math.sqrt(t / 3));
    filter.correlate(
        POSITION, VELOCITY, Mat3.IDENTITY.times(ACCEL_NOISE * ACCEL_NOISE * t * t / 2));
    filter.addNoise(GYRO_BIAS, GYRO_BIAS_WALK * root);
    filter.addNoise(ACCEL_BIAS, ACCEL_BIAS_WALK * root);
    filter.covariance.add(CLOCK, CLOCK, CLOCK_WALK * CLOCK_WALK * t);
  }
}
