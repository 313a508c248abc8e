package headland.mapping.odometry;

import static headland.mapping.odometry.State.ATTITUDE;
import static headland.mapping.odometry.State.GYRO_BIAS;
import static headland.mapping.odometry.State.MAP_ATTITUDE;
import static headland.mapping.odometry.State.MAP_POSITION;
import static headland.mapping.odometry.State.MOUNT;
import static headland.mapping.odometry.State.POSITION;
import static headland.mapping.odometry.State.TURN_CHANGE;
import static headland.mapping.odometry.State.TURN_RATE;
import static headland.mapping.odometry.State.VELOCITY;
import static headland.mapping.odometry.State.WARP;

import headland.core.geometry.Blocks;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.odometry.State.Motion;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;

/**
 * Motion without an IMU: the robot keeps its speed and its rate of turn. Each scan then measures
 * its own rates and how the turn changed, from the way that its slices lie on the map.
 */
final class SteadyModel implements MotionModel {
  // How fast speed, rate of turn and pose wander, in SI units over the root of a second.
  private static final double SPEED_WALK = 0.3;
  private static final double TURN_RATE_WALK = 0.2;
  private static final double JOLT = 0.003;

  /** The angular acceleration of a robot on rough ground, in radians per second squared. */
  static final double TURN_CHANGE_SIGMA = 1;

  /** An angular acceleration lasts about one sweep. */
  private static final double TURN_CHANGE_SECONDS = 0.1;

  /** Over a longer gap, the last motion says nothing. */
  private static final double HORIZON_SECONDS = 4;

  private static final int[] SEEN =
      Stream.of(
              IntStream.range(0, MAP_ATTITUDE),
              IntStream.range(MAP_POSITION, MOUNT),
              IntStream.range(WARP, GYRO_BIAS))
          .flatMapToInt(errors -> errors)
          .toArray();

  @Override
  public int[] seenErrors() {
    return SEEN;
  }

  /** Each scan stands alone, so all of its sample. */
  @Override
  public int matchedPoints() {
    return Integer.MAX_VALUE;
  }

  @Override
  public State step(State state, long time) {
    Motion motion = state.motion();
    double dt = Math.min(Nanos.toSeconds(time - motion.time()), HORIZON_SECONDS);
    Vec3 rate = motion.turnRate().plus(motion.turnChange().times(dt));
    Rotation half = Rotation.exp(motion.turnRate().plus(rate).times(dt / 4));
    Vec3 midway = half.apply(motion.velocity());
    Pose pose =
        new Pose(
            half.times(half).times(motion.worldFromImu().rotation()),
            motion.worldFromImu().translation().plus(midway.times(dt)));
    return state.with(new Motion(time, pose, half.apply(midway), rate, motion.turnChange()));
  }

  @Override
  public void predict(Filter filter, long time) {
    Motion last = filter.state.motion();
    Motion steady = new Motion(last.time(), last.worldFromImu(), last.velocity(), last.turnRate());
    filter.state = step(filter.state.with(steady), time);

    double t = Math.clamp(Nanos.toSeconds(time - last.time()), 0, HORIZON_SECONDS);
    double root = Math.sqrt(t);
    filter.addNoise(VELOCITY, SPEED_WALK * root);
    filter.addNoise(TURN_RATE, TURN_RATE_WALK * root);
    filter.forget(TURN_CHANGE);
    filter.addNoise(TURN_CHANGE, TURN_CHANGE_SIGMA);
    double lasting = Math.min(t, TURN_CHANGE_SECONDS);
    DMatrixRMaj change = new DMatrixRMaj(TURN_CHANGE, State.SIZE);
    Blocks.addDiagonal(change, ATTITUDE, TURN_RATE, t);
    Blocks.addDiagonal(change, ATTITUDE, TURN_CHANGE, lasting * lasting / 2);
    Blocks.addDiagonal(change, TURN_RATE, TURN_CHANGE, lasting);
    Blocks.addDiagonal(change, POSITION, VELOCITY, t);
    filter.propagate(change);
    filter.addNoise(ATTITUDE, JOLT * root);
    filter.addNoise(POSITION, JOLT * root);
    filter.forget(MAP_POSITION);
    Warp.addDoubt(filter, t);
  }
}
