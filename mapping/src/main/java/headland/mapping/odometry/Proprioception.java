package headland.mapping.odometry;

import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.ImuSample;
import headland.core.message.WheelSample;
import headland.core.registration.Alignment;
import headland.mapping.motion.SignalLog;
import java.util.Optional;

/** The IMU and the wheels: what the robot feels of its own motion, and what follows from it. */
final class Proprioception {
  /** Over a longer silence the IMU's readings cannot be joined up, and the steady model is used. */
  private static final long MAX_IMU_GAP_NANOS = 100_000_000;

  /** Gravity is first guessed from this long either side of a scan. */
  private static final long GRAVITY_NANOS = 100_000_000;

  /** Readings further than this share from gravity are in other units, or have had it removed. */
  private static final double GRAVITY_TOLERANCE = 0.4;

  /**
   * The noise of the inertial model is generous, so a sound IMU's mean surprise stays under a half.
   * One whose running mean passes this is wrong; the cap and the slow mean let a single blow pass.
   */
  private static final double WRONG_SURPRISE = 2.5;

  private static final double MAX_SURPRISE = 15;
  private static final double ADAPTATION = 0.04;

  /** Three readings of a guide, this far apart, span what the wheels are asked about. */
  private static final long GUIDE_NANOS = 50_000_000;

  private final Mounting mounting;
  private final Warnings warnings;
  private final SignalLog imu = SignalLog.keepingRecent();
  private final InertialModel inertial = new InertialModel(imu);
  private final SteadyModel steady = new SteadyModel();
  private final Optional<Wheels> wheels;
  private final Optional<GuidedModel> guide;
  private boolean hasMetImu;
  private double imuSurprise;

  /** With an IMU, a guide stands in for the wheels. Without, it predicts the motion. */
  Proprioception(Mounting mounting, Optional<Trajectory> worldFromBody, Warnings warnings) {
    guide =
        worldFromBody.map(
            path -> new GuidedModel(path.map(pose -> pose.times(mounting.bodyFromLidar()))));
    this.mounting = mounting;
    this.warnings = warnings;
    Pose lidarFromBody = mounting.bodyFromLidar().inverse();
    wheels =
        guide
            .map(_ -> Pose.IDENTITY)
            .or(() -> mounting.bodyFromWheels().map(lidarFromBody::times))
            .map(Wheels::new);
  }

  void add(ImuSample sample) {
    if (mounting.bodyFromImu().isPresent() && !imu.add(SignalLog.Reading.of(sample))) {
      warnings.add("An IMU sample was out of order or not a number, and was left out");
    }
  }

  void add(WheelSample sample) {
    if (guide.isEmpty() && wheels.isPresent() && !wheels.get().add(sample)) {
      warnings.add("A wheel sample was out of order or not a number, and was left out");
    }
  }

  /** Whether IMU samples up to {@code time} are still to come. */
  boolean lagsBehind(long time) {
    return expectsImu() && imu.latest() < time;
  }

  /** The best model for the motion between two times. */
  MotionModel model(long from, long to) {
    boolean usable = expectsImu() && imu.covers(from, to, MAX_IMU_GAP_NANOS);
    // Once a start has been made, a blow may read as anything.
    if (usable && (hasMetImu ? force(from).norm() > 0 : feelsGravity(from))) {
      return inertial;
    }
    return guide.filter(one -> one.leads(from, to)).map(MotionModel.class::cast).orElse(steady);
  }

  /** The state at the first scan, level if the IMU can tell, and without velocity. */
  State firstGuess(long time, long nextTime) {
    MotionModel model = model(time, nextTime);
    Pose bodyFromImu = mounting.bodyFromImu().orElse(mounting.bodyFromLidar());
    Vec3 up =
        model instanceof InertialModel ? up(time) : bodyFromImu.rotation().inverse().apply(Vec3.Z);
    return Start.atRest(time, bodyFromImu, mounting.bodyFromLidar(), up);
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
    } else if (!(model instanceof InertialModel) && expectsImu()) {
      warnings.add(
          "A scan had no IMU samples with gravity in them at its time, and was tracked without them");
    }
    guide
        .filter(one -> one.isRefuted() || !one.covers(time))
        .ifPresent(one ->
            warnings.add(
                one.isRefuted()
                    ? "The given odometry kept contradicting the LiDAR, and a scan was tracked without it. Check that it is the body's path, with its axes and its clock"
                    : "The given odometry has no poses at the time of a scan, which was tracked without it"));
    model.predict(filter, time);
    if (model instanceof InertialModel) {
      guide
          .filter(one -> !one.isRefuted() && one.covers(time))
          .ifPresent(one -> readAsWheels(one, time));
    }
    wheels.ifPresent(present -> present.update(filter, model, grip));
    if (wheels.filter(Wheels::isDistrusted).isPresent()) {
      warnings.add(
          guide.isPresent()
              ? "The given odometry disagreed with the LiDAR, and a scan was tracked without it"
              : "The wheels disagreed with the LiDAR, and a scan was tracked without them");
    }
    return model;
  }

  /** Holds the IMU's prediction against a scan, and gives the IMU up if it keeps being wrong. */
  void audit(MotionModel model, Alignment alignment, ScanQuality quality) {
    if (model instanceof InertialModel) {
      boolean misfit =
          quality.status() == ScanQuality.Status.DOUBTFUL && quality.fit() > 0 && !isInDispute();
      double surprise = misfit ? MAX_SURPRISE : Math.min(alignment.surprise(), MAX_SURPRISE);
      imuSurprise += ADAPTATION * (surprise - imuSurprise);
      if (hasRejectedImu()) {
        warnings.add(
            "The IMU disagreed with the LiDAR and was given up, so the poses up to there may be wrong"
                + " and the map not level. Check its mounting, units and clock, or map without it");
      }
    }
  }

  /** Holds any guide against the pose of a scan that fitted well. */
  void auditGuide(StampedPose worldFromLidar) {
    guide.ifPresent(one -> one.audit(worldFromLidar));
  }

  /** Whether the wheels contradict the motion, and the LiDAR cannot say which is right. */
  boolean isInDispute() {
    return wheels.filter(Wheels::isInDispute).isPresent();
  }

  /** Whether trusted wheels report a speed at the state's time. */
  boolean hasWheels(State state) {
    return wheels
        .filter(present -> !present.isDistrusted())
        .flatMap(present -> present.velocity(state))
        .isPresent();
  }

  /** The turn of the IMU from its declared mounting to a learned one. */
  Rotation mountError(Pose imuFromLidar) {
    Pose bodyFromImu = mounting.bodyFromImu().orElse(mounting.bodyFromLidar());
    return imuFromLidar
        .times(mounting.bodyFromLidar().inverse())
        .times(bodyFromImu)
        .rotation()
        .inverse();
  }

  boolean hasRejectedImu() {
    return imuSurprise > WRONG_SURPRISE;
  }

  /** Readings that the wheels have had already are refused, as out of order. */
  private void readAsWheels(GuidedModel model, long time) {
    for (int before = 2; before >= 0; before--) {
      wheels.orElseThrow().add(model.asWheels(time - before * GUIDE_NANOS));
    }
  }

  private boolean expectsImu() {
    return mounting.bodyFromImu().isPresent() && !hasRejectedImu();
  }

  private boolean feelsGravity(long time) {
    return Math.abs(force(time).norm() / Start.GRAVITY_MAGNITUDE - 1) < GRAVITY_TOLERANCE;
  }

  private Vec3 up(long time) {
    return force(time).unit();
  }

  private Vec3 force(long time) {
    return imu.mean(time - GRAVITY_NANOS, time + GRAVITY_NANOS).linear();
  }
}
