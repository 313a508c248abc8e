package headland.mapping.odometry;

import static headland.mapping.odometry.State.*;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/** Motion without an IMU: the robot keeps its speed and its rate of turn. */
final class SteadyModel implements MotionModel {
  private static final double ACCEL = 0.3;
  private static final double TURN = 0.2;
  private static final double CHANGE = 1;
  private static final double JOLT = 0.003;
  private static final double HORIZON = 2;
  private static final int[] SEEN = IntStream.range(0, MAP_ATTITUDE).toArray();

  @Override
  public int[] seenErrors() {
    return SEEN;
  }

  @Override
  public State step(State state, long time) {
    Motion motion = state.motion();
    double dt = Math.min(Nanos.toSeconds(time - motion.time()), HORIZON);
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
    Motion start = filter.state.motion();
    double t = Nanos.toSeconds(time - start.time());
    filter.state =
        step(
            filter.state.with(
                new Motion(
                    start.time(),
                    start.worldFromImu(),
                    start.velocity(),
                    start.turnRate(),
                    Vec3.ZERO)),
            time);
    filter.addNoise(VELOCITY, ACCEL * ACCEL * t);
    filter.addNoise(TURN_RATE, TURN * TURN * t);
    filter.forget(TURN_CHANGE, CHANGE * CHANGE);
    double last = Math.min(t, 0.1);
    DMatrixRMaj change = new DMatrixRMaj(TURN_CHANGE, SIZE);
    Blocks.addDiagonal(change, ATTITUDE, TURN_RATE, t);
    Blocks.addDiagonal(change, ATTITUDE, TURN_CHANGE, last * last / 2);
    Blocks.addDiagonal(change, TURN_RATE, TURN_CHANGE, last);
    Blocks.addDiagonal(change, POSITION, VELOCITY, t);
    filter.propagate(change);
    filter.addNoise(ATTITUDE, JOLT * JOLT * t);
    filter.addNoise(POSITION, JOLT * JOLT * t);
  }
}
