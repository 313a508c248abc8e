package headland.mapping.odometry;

import headland.core.Warnings;
import headland.core.concurrent.Workers;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import headland.core.kernel.Kernels;
import headland.core.registration.Alignment;
import headland.core.registration.PosePrior;
import headland.core.registration.PoseSearch;
import headland.core.registration.Registration;
import headland.core.registration.ScanSample;
import headland.core.registration.Slack;
import headland.core.registration.SurfelMap;
import headland.mapping.odometry.ScanMatcher.Guess;
import headland.mapping.odometry.ScanQuality.Status;

/** The pipeline that each scan goes through: predict, register, correct, deskew, extend the map. */
final class Tracker {
  /** A prediction that adds this much doubt about the position is blind, and is not relied on. */
  private static final double BLIND_METRES = 0.1;

  /** One that adds this much may have slipped by a bay, however well the scan then fits. */
  private static final double UNBRIDGED_METRES = 1.5;

  /**
   * A scan that holds a direction no better leaves it to a guess, which is good for a few scans.
   */
  private static final double UNHELD_METRES = 0.05;

  private static final int ADRIFT_SCANS = 5;

  /** A robot that stands would fill its voxels with one view of the scene. */
  private static final double MIN_STEP_METRES = 0.03;

  /** The range at which a turn counts as such a step. */
  private static final double STEP_RANGE = 5;

  /** But the first scans all go in, moving or not, until the map is dense enough to hold a pose. */
  private static final int SEED_SCANS = 10;

  private final Pose bodyFromLidar;
  private final Proprioception senses;
  private final Warnings warnings;
  private final Filter filter;
  private final SurfelMap map;
  private final ScanMatcher matcher;
  private final Crossing crossing;
  private final SceneTrial trial;
  private final Cadence cadence;
  private final Sight sight = new Sight();
  private final Judge judge = new Judge();
  private final TrackedScan first;
  private Grip grip = Grip.NONE;
  private Pose lastInserted;
  private double settledDoubt;
  private double travelled;
  private int insertions;
  private int unheldScans;

  /** What stays the same when tracking starts again. */
  record Setup(
      Pose bodyFromLidar,
      Proprioception senses,
      Kernels kernels,
      Workers workers,
      Warnings warnings) {}

  /**
   * Starts at {@code scan}, with the motion that leads to {@code next} if that is a later one.
   *
   * @param state at that scan, without velocity
   */
  Tracker(Setup setup, State state, SlicedScan scan, SlicedScan next) {
    bodyFromLidar = setup.bodyFromLidar;
    senses = setup.senses;
    warnings = setup.warnings;
    Workers workers = setup.workers;
    Registration registration = new Registration(setup.kernels, workers);
    MotionModel model = senses.model(scan.time(), next.time());
    cadence = new Cadence(scan.time(), next.time());
    if (model instanceof GuidedModel guide) {
      state = guide.moving(state);
    } else if (next.time() > scan.time()) {
      FirstStep step =
          new FirstStep(
              state, scan, next, model, new PoseSearch(registration), new SurfelMap(workers));
      state = step.find(senses.wheelVelocity(state));
    }
    filter = Start.filter(state);
    settledDoubt = filter.sigma(State.POSITION);
    trial = new SceneTrial(new PoseSearch(registration), workers);
    map = new SurfelMap(workers);
    lastInserted = state.worldFromLidar();
    matcher = new ScanMatcher(registration, map, lastInserted);
    crossing = new Crossing(new PoseSearch(registration), map, state);
    // The first scan defines the world, so its pose is exact.
    ScanQuality exact =
        new ScanQuality(Status.GOOD, 1, Vec3.X, 0, 0, model instanceof InertialModel);
    first = keep(new Sweep(scan, state, model), exact);
  }

  TrackedScan first() {
    return first;
  }

  State state() {
    return filter.state;
  }

  /**
   * Registers one scan and returns the robot's pose at the time of its last point.
   *
   * @param broken whether the thread of the motion is known to have been lost before this scan
   */
  TrackedScan track(SlicedScan scan, boolean broken) {
    sight.look(scan.sample());
    MotionModel model = senses.predict(filter, scan.time(), grip);
    double addedDoubt = filter.sigma(State.POSITION) - settledDoubt;
    Guess guess = guess(scan, model, addedDoubt);
    Sweep predicted = new Sweep(scan, filter.state, model);
    Alignment alignment = matcher.align(predicted, filter, guess, judge.poorFit());
    if (guess == Guess.CUT_OFF
        && judge.isDoubtful(alignment.fit())
        && !trial.showsScene(predicted.deskewed(), predicted.worldFromLidar())) {
      return coast(scan, model);
    }
    // A scan that fits nowhere says less than a guide does.
    if (!(model instanceof GuidedModel && judge.isDoubtful(alignment.fit()))) {
      filter.update(model.seenErrors(), alignment.information(), alignment.evidence());
    }
    Sweep corrected = new Sweep(scan, filter.state, model);
    matcher.learn(predicted.worldFromLidar(), corrected.worldFromLidar());
    if (!judge.isDoubtful(alignment.fit())) {
      senses.auditGuide(new StampedPose(scan.time(), corrected.worldFromLidar()));
    }
    grip = Grip.of(alignment.stableInformation());
    boolean unconfirmed =
        isAdrift(model) || broken || addedDoubt > UNBRIDGED_METRES || senses.isInDispute();
    Status best =
        unconfirmed ? Status.DOUBTFUL : cadence.isLong(scan.time()) ? Status.WEAK : Status.GOOD;
    ScanQuality quality = judge.rate(alignment, grip, model, best);
    if (!sight.isUnsettled()) {
      senses.audit(model, alignment, quality);
    }
    follow(scan);
    return keep(corrected, quality);
  }

  /** What the prediction is worth. After a gap that no sensor covered, a search replaces it. */
  private Guess guess(SlicedScan scan, MotionModel model, double addedDoubt) {
    // Between keyframes, and in a gap, there is time for the scene to close in.
    boolean isNext =
        !cadence.hasKeyframes() && (sight.wasBlind() || !cadence.losesRobot(scan.time()));
    if (scan.sample().size() == 0 || (isNext && sight.isCutOff())) {
      return Guess.CUT_OFF;
    } else if (model instanceof SteadyModel && cadence.losesRobot(scan.time())) {
      crossing.leap(filter, scan, model);
      return Guess.CROSSED;
    }
    return addedDoubt > BLIND_METRES ? Guess.BLIND : Guess.SOUND;
  }

  /** Leaves a scan that shows nothing to the prediction, as if it were part of a gap. */
  private TrackedScan coast(SlicedScan scan, MotionModel model) {
    if (scan.sample().size() > 0) {
      warnings.add("A scan was blinded, as by dust or a cover, and its pose is only predicted");
    }
    sight.follow(false);
    grip = Grip.NONE;
    return keep(new Sweep(scan.withoutPoints(), filter.state, model), Judge.ofBlind(model));
  }

  private void follow(SlicedScan scan) {
    sight.follow(true);
    trial.end();
    cadence.follow(scan.time());
    crossing.follow(filter.state);
    settledDoubt = filter.sigma(State.POSITION);
  }

  /** Whether, for some scans now, nothing at all has held one direction. */
  private boolean isAdrift(MotionModel model) {
    boolean unheld =
        grip.sigma(0) > UNHELD_METRES
            && model instanceof SteadyModel
            && !senses.hasWheels(filter.state);
    unheldScans = Math.clamp(unheldScans + (unheld ? 1 : -1), 0, 2 * ADRIFT_SCANS);
    return unheldScans >= ADRIFT_SCANS;
  }

  private TrackedScan keep(Sweep sweep, ScanQuality quality) {
    Pose worldFromLidar = sweep.worldFromLidar();
    ScanSample points = sweep.deskewed();
    Slack step = Slack.of(PosePrior.stepBetween(lastInserted, worldFromLidar));
    if (insertions < SEED_SCANS || step.at(STEP_RANGE) > MIN_STEP_METRES) {
      insertions++;
      travelled += step.metres();
      lastInserted = worldFromLidar;
      map.insert(points, worldFromLidar, travelled);
    }
    Pose worldFromBody = worldFromLidar.times(bodyFromLidar.inverse());
    return new TrackedScan(
        sweep.time(),
        worldFromBody,
        sweep.midway(),
        points.points().transformed(bodyFromLidar),
        quality);
  }
}
