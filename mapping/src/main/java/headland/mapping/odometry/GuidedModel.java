package headland.mapping.odometry;

import static headland.mapping.odometry.State.ATTITUDE;
import static headland.mapping.odometry.State.MAP_POSITION;
import static headland.mapping.odometry.State.POSITION;
import static headland.mapping.odometry.State.TURN_CHANGE;
import static headland.mapping.odometry.State.TURN_RATE;
import static headland.mapping.odometry.State.VELOCITY;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.WheelSample;
import headland.core.registration.Slack;
import headland.core.time.Nanos;
import headland.mapping.odometry.State.Motion;

/**
 * Motion as another system found it. Only its steps are used, so it may drift, and be in any world.
 * Within a sweep the robot keeps its rates, which each scan corrects.
 */
final class GuidedModel implements MotionModel {
  /** How far a step may be off: as shares of its length and its turn, and whatever they are. */
  private static final double LENGTH_SHARE = 0.03;

  private static final double TURN_SHARE = 0.05;
  private static final double TURN_PER_METRE = 0.005;
  private static final Slack LEAST_ERROR = new Slack(0.005, 0.002);

  /** Of the rates that it gives, in metres and radians per second. */
  private static final Slack RATE_ERROR = new Slack(0.1, 0.1);

  /** Rates are its means over a sweep. */
  private static final long RATE_NANOS = 100_000_000;

  /** It says nothing of the moments between two poses that are further apart. */
  private static final long GAP_NANOS = 1_200_000_000;

  /** Stamps that were rounded may miss a scan's by this much. */
  private static final long ROUNDING_NANOS = 10_000_000;

  /** A prediction is wrong if it misses by this many of its deviations. */
  private static final double WRONG_SIGMAS = 6;

  /** The weight of each scan in the share of those that were wrong. */
  private static final double ADAPTATION = 0.12;

  private final Trajectory worldFromLidar;
  private final SteadyModel steady = new SteadyModel();
  private double lastSigma;
  private double wrongShare;

  GuidedModel(Trajectory worldFromLidar) {
    this.worldFromLidar = worldFromLidar;
  }

  boolean covers(long time) {
    int before = worldFromLidar.indexAtOrBefore(time);
    long earlier = worldFromLidar.time(Math.max(0, before));
    long later = worldFromLidar.time(Math.min(worldFromLidar.size() - 1, before + 1));
    boolean isAtPose = Math.min(Math.abs(time - earlier), Math.abs(later - time)) < ROUNDING_NANOS;
    return isAtPose || (earlier < later && later - earlier <= GAP_NANOS);
  }

  /** Notes where a scan that fitted well was predicted, and where it ended up. */
  void audit(Pose predicted, Pose tracked) {
    boolean isWrong =
        predicted.translation().distanceTo(tracked.translation()) > WRONG_SIGMAS * lastSigma;
    wrongShare += ADAPTATION * ((isWrong ? 1 : 0) - wrongShare);
  }

  /** Whether most of its recent steps were wrong, as with other axes or another clock. */
  boolean isRefuted() {
    return wrongShare > 0.5;
  }

  /** What wheels at the LiDAR would have read at a time. */
  WheelSample asWheels(long time) {
    Pose step =
        worldFromLidar.at(time - RATE_NANOS / 2).stepTo(worldFromLidar.at(time + RATE_NANOS / 2));
    double perSecond = 1 / Nanos.toSeconds(RATE_NANOS);
    return new WheelSample(
        time,
        worldFromLidar.at(time),
        step.translation().times(perSecond),
        step.rotation().log().times(perSecond));
  }

  /** The state with the rates that the guide has at its time. */
  State moving(State state) {
    WheelSample rates =
        asWheels(Math.max(state.time(), worldFromLidar.time(0) + RATE_NANOS) - RATE_NANOS / 2);
    Rotation attitude = state.worldFromLidar().rotation();
    return state.with(
        new Motion(
            state.time(),
            state.motion().worldFromImu(),
            attitude.apply(rates.velocity()),
            attitude.apply(rates.angularVelocity())));
  }

  @Override
  public void predict(Filter filter, long time) {
    State last = filter.state;
    Pose step = worldFromLidar.at(last.time()).stepTo(worldFromLidar.at(time));
    Pose pose = last.worldFromLidar().times(step).times(last.sensors().imuFromLidar().inverse());
    filter.state = moving(last.with(new Motion(time, pose, Vec3.ZERO, Vec3.ZERO)));
    double metres = step.translation().norm();
    lastSigma = LEAST_ERROR.metres() + LENGTH_SHARE * metres;
    filter.addNoise(POSITION, lastSigma);
    filter.addNoise(
        ATTITUDE,
        LEAST_ERROR.radians() + TURN_SHARE * step.rotation().angle() + TURN_PER_METRE * metres);
    for (int block : new int[] {VELOCITY, TURN_RATE, TURN_CHANGE, MAP_POSITION}) {
      filter.forget(block);
    }
    filter.addNoise(VELOCITY, RATE_ERROR.metres());
    filter.addNoise(TURN_RATE, RATE_ERROR.radians());
    filter.addNoise(TURN_CHANGE, SteadyModel.TURN_CHANGE_SIGMA);
    Warp.addDoubt(filter, Math.clamp(Nanos.toSeconds(time - last.time()), 0, 1));
  }

  @Override
  public State step(State state, long time) {
    return steady.step(state, time);
  }

  @Override
  public int[] seenErrors() {
    return steady.seenErrors();
  }

  @Override
  public int matchedPoints() {
    return steady.matchedPoints();
  }
}
