package headland.mapping.odometry;

import static headland.mapping.odometry.State.*;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/** Motion as the IMU measured it. */
final class InertialModel implements MotionModel {
  private static final long STEP_NANOS = 10_000_000;
  private static final long LEG_NANOS = 150_000_000;
  private static final double GYRO_NOISE = 1e-3;
  private static final double GYRO_SCALE = 3e-3;
  private static final double ACCEL_NOISE = 0.02;
  private static final double GYRO_WALK = 5e-5;
  private static final double ACCEL_WALK = 5e-4;
  private static final double GRAV_WALK = 0;
  private static final double MAP_TURN = 3e-4;
  private static final double MAP_SHIFT = 2e-3;
  private static final int[] SEEN =
      IntStream.concat(IntStream.range(0, TURN_RATE), IntStream.range(MAP_ATTITUDE, GYRO_BIAS))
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
  public State step(State state, long time) {
    Motion motion = state.motion();
    Sensors sensors = state.sensors();
    double dt = Nanos.toSeconds(time - motion.time());
    SignalLog.Reading reading = imu.mean(motion.time(), time);
    Vec3 rate = reading.angular().minus(sensors.gyroBias());
    Rotation half = Rotation.exp(rate.times(dt / 2));
    Rotation midway = motion.worldFromImu().rotation().times(half);
    Vec3 acceleration =
        midway.apply(reading.linear().minus(sensors.accelBias())).plus(sensors.gravity());
    Vec3 velocity = motion.velocity().plus(acceleration.times(dt));
    Vec3 position =
        motion.worldFromImu().translation().plus(motion.velocity().plus(velocity).times(dt / 2));
    return state.with(
        new Motion(
            time, new Pose(midway.times(half), position), velocity, midway.apply(rate), Vec3.ZERO));
  }

  @Override
  public void predict(Filter filter, long time) {
    while (filter.state.motion().time() < time) {
      predictLeg(filter, Math.min(time, filter.state.motion().time() + LEG_NANOS));
    }
    filter.forget(TURN_RATE, 0.01);
    filter.forget(MAP_ATTITUDE, MAP_TURN * MAP_TURN);
    filter.forget(MAP_POSITION, MAP_SHIFT * MAP_SHIFT);
  }

  private void predictLeg(Filter filter, long time) {
    Motion start = filter.state.motion();
    int steps = (int) Math.ceilDiv(time - start.time(), STEP_NANOS);
    for (int i = 1; i <= steps; i++) {
      filter.state = step(filter.state, start.time() + (time - start.time()) * i / steps);
    }
    Motion end = filter.state.motion();
    double t = Nanos.toSeconds(time - start.time());
    Vec3 gravity = filter.state.sensors().gravity();
    Mat3 attitude =
        start.worldFromImu().rotation().interpolate(end.worldFromImu().rotation(), 0.5).matrix();
    Mat3 push = Mat3.skew(end.velocity().minus(start.velocity()).minus(gravity.times(t)));
    DMatrixRMaj change = new DMatrixRMaj(TURN_RATE, SIZE);
    Blocks.add(change, ATTITUDE, GYRO_BIAS, attitude.times(-t));
    Blocks.add(change, VELOCITY, ATTITUDE, push.times(-1));
    Blocks.add(change, VELOCITY, GYRO_BIAS, push.times(attitude).times(t / 2));
    Blocks.add(change, VELOCITY, ACCEL_BIAS, attitude.times(-t));
    Blocks.addDiagonal(change, VELOCITY, GRAVITY, t);
    Blocks.add(change, POSITION, ATTITUDE, push.times(-t / 2));
    Blocks.addDiagonal(change, POSITION, VELOCITY, t);
    Blocks.add(change, POSITION, ACCEL_BIAS, attitude.times(-t * t / 2));
    Blocks.addDiagonal(change, POSITION, GRAVITY, t * t / 2);
    filter.propagate(change);

    double scaleNoise = GYRO_SCALE * end.turnRate().norm();
    filter.addNoise(ATTITUDE, (GYRO_NOISE * GYRO_NOISE + scaleNoise * scaleNoise) * t);
    filter.addNoise(VELOCITY, ACCEL_NOISE * ACCEL_NOISE * t);
    filter.addNoise(POSITION, ACCEL_NOISE * ACCEL_NOISE * t * t * t / 3);
    Blocks.addDiagonal(
        filter.covariance, POSITION, VELOCITY, ACCEL_NOISE * ACCEL_NOISE * t * t / 2);
    Blocks.addDiagonal(
        filter.covariance, VELOCITY, POSITION, ACCEL_NOISE * ACCEL_NOISE * t * t / 2);
    filter.addNoise(GYRO_BIAS, GYRO_WALK * GYRO_WALK * t);
    filter.addNoise(ACCEL_BIAS, ACCEL_WALK * ACCEL_WALK * t);
    filter.addNoise(GRAVITY, GRAV_WALK * GRAV_WALK * t);
  }
}
