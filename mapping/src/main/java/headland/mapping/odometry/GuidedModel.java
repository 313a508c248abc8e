package headland.mapping.odometry;

import static headland.mapping.odometry.State.ATTITUDE;
import static headland.mapping.odometry.State.MAP_POSITION;
import static headland.mapping.odometry.State.POSITION;
import static headland.mapping.odometry.State.TURN_CHANGE;
import static headland.mapping.odometry.State.TURN_RATE;
import static headland.mapping.odometry.State.VELOCITY;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.WheelSample;
import headland.core.registration.Slack;
import headland.core.time.Nanos;
import headland.mapping.odometry.State.Motion;
import org.jspecify.annotations.Nullable;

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

  /** It is held against the scans over legs this long, and is wrong if off by this share. */
  private static final double LEG_METRES = 0.5;

  private static final double WRONG_SHARE = 0.3;

  /** So many legs in a row prove it or refute it. One jump does neither. */
  private static final int DECIDING_LEGS = 3;

  /** Over a longer step, even an unproven guide is better than none. */
  private static final long LONG_STEP_NANOS = 250_000_000;

  private final Trajectory worldFromLidar;
  private final SteadyModel steady = new SteadyModel();
  private @Nullable StampedPose legStart;
  private boolean isProven;

  /** Legs in a row: positive if they were right. */
  private int streak;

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

  /**
   * Whether to predict the step between two times. A map that was built along a wrong guide would
   * confirm it, so the first legs are tracked without.
   */
  boolean leads(long from, long to) {
    return !isRefuted() && (isProven || to - from >= LONG_STEP_NANOS) && covers(from) && covers(to);
  }

  /** Notes where a scan that fitted well ended up. */
  void audit(StampedPose tracked) {
    if (legStart == null || !covers(legStart.time()) || !covers(tracked.time())) {
      legStart = tracked;
      return;
    }
    Vec3 found = legStart.pose().stepTo(tracked.pose()).translation();
    Vec3 told =
        worldFromLidar.at(legStart.time()).stepTo(worldFromLidar.at(tracked.time())).translation();
    double metres = Math.max(found.norm(), told.norm());
    if (metres > LEG_METRES && !isRefuted()) {
      boolean isRight = found.distanceTo(told) < WRONG_SHARE * metres;
      streak = isRight ? Math.max(streak, 0) + 1 : Math.min(streak, 0) - 1;
      isProven |= streak >= DECIDING_LEGS;
      legStart = tracked;
    }
  }

  /** Whether it kept contradicting the scans, as with other axes or another clock. */
  boolean isRefuted() {
    return streak <= -DECIDING_LEGS;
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
    filter.addNoise(POSITION, LEAST_ERROR.metres() + LENGTH_SHARE * metres);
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
