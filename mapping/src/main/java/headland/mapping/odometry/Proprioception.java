package headland.mapping.odometry;

import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.message.ImuSample;
import headland.core.message.WheelSample;
import java.util.Optional;

/** The IMU and the wheels: what the robot feels of its own motion, and what follows from it. */
final class Proprioception {
  /** Over a longer silence the IMU's readings cannot be joined up, and the steady model is used. */
  private static final long MAX_IMU_GAP_NANOS = 100_000_000;

  /** Gravity is first guessed from this long either side of a scan. */
  private static final long GRAVITY_NANOS = 100_000_000;

  private final Mounting mounting;
  private final Warnings warnings;
  private final SignalLog imu = new SignalLog();
  private final InertialModel inertial = new InertialModel(imu);
  private final SteadyModel steady = new SteadyModel();
  private final Optional<Wheels> wheels;
  private boolean hasMetImu;

  Proprioception(Mounting mounting, Warnings warnings) {
    this.mounting = mounting;
    this.warnings = warnings;
    Pose lidarFromBody = mounting.bodyFromLidar().inverse();
    wheels = mounting.bodyFromWheels().map(pose -> new Wheels(lidarFromBody.times(pose)));
  }

  void add(ImuSample sample) {
    if (mounting.bodyFromImu().isPresent()
        && !imu.add(
            new SignalLog.Reading(
                sample.time(), sample.angularVelocity(), sample.acceleration()))) {
      warnings.add("An IMU sample was out of order or not a number, and was left out");
    }
  }

  void add(WheelSample sample) {
    if (wheels.isPresent() && !wheels.get().add(sample)) {
      warnings.add("A wheel sample was out of order or not a number, and was left out");
    }
  }

  /** Whether IMU samples up to {@code time} are still to come. */
  boolean lagsBehind(long time) {
    return mounting.bodyFromImu().isPresent() && imu.latest() < time;
  }

  /** The best model for the motion between two times. */
  MotionModel model(long from, long to) {
    return imu.covers(from, to, MAX_IMU_GAP_NANOS) && up(from).isFinite() ? inertial : steady;
  }

  /** The state at the first scan, as far as the IMU and the wheels can tell it. */
  State firstGuess(long time, MotionModel model) {
    Pose bodyFromImu = mounting.bodyFromImu().orElse(mounting.bodyFromLidar());
    Vec3 up =
        model instanceof InertialModel ? up(time) : bodyFromImu.rotation().inverse().apply(Vec3.Z);
    State still = Start.atRest(time, bodyFromImu, mounting.bodyFromLidar(), up);
    Vec3 velocity = wheelVelocity(still).orElse(Vec3.ZERO);
    return still.with(new State.Motion(time, still.motion().worldFromImu(), velocity, Vec3.ZERO));
  }

  Optional<Vec3> wheelVelocity(State state) {
    return wheels.flatMap(present -> present.velocity(state));
  }

  /**
   * Carries the filter to a scan's time, and returns the model that did it.
   *
   * @param grip of the scan before it
   */
  MotionModel predict(Filter filter, long lidarTime, Grip grip) {
    long time = filter.state.imuTime(lidarTime);
    MotionModel model = model(filter.state.time(), time);
    if (model instanceof InertialModel && !hasMetImu) {
      Start.meetImu(filter, up(filter.state.time()));
      hasMetImu = true;
    } else if (model instanceof SteadyModel && mounting.bodyFromImu().isPresent()) {
      warnings.add("A scan had no IMU samples at its time, and was tracked without them");
    }
    model.predict(filter, time);
    wheels.ifPresent(present -> present.update(filter, model, grip));
    return model;
  }

  private Vec3 up(long time) {
    return imu.mean(time - GRAVITY_NANOS, time + GRAVITY_NANOS).linear().unit();
  }
}
