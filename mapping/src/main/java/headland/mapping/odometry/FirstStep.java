package headland.mapping.odometry;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.registration.PoseSearch;
import headland.core.registration.ScanSample;
import headland.core.registration.SlideSearch;
import headland.core.registration.SurfelMap;
import headland.core.time.Nanos;
import headland.mapping.odometry.State.Motion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds how the robot was moving at the first scan, from where the second lies. Both are distorted
 * alike, so they can be matched before that motion is known. It must be right: a map built at a
 * wrong speed confirms that speed.
 */
final class FirstStep {
  /** The furthest that the second scan is sought from the first: motorway speed at 10 Hz. */
  private static final int MAX_STEP_METRES = 3;

  /** How far along its weakest direction a registration may have strayed; under half a bay. */
  private static final double SLIDE_METRES = 0.9;

  /** Bays repeat, so a distant pose must fit this much better than the nearest to be believed. */
  private static final double ALIAS_MARGIN = 1.2;

  private final State still;
  private final PoseSearch search;
  private final SurfelMap map;
  private final SlideSearch slide;
  private final ScanSample points;
  private final Pose unmoved;
  private final double seconds;

  /**
   * Prepares the two scans.
   *
   * @param still the state at the first scan, without velocity
   * @param scratch an empty map, which is used up
   */
  FirstStep(
      State still,
      SlicedScan first,
      SlicedScan second,
      MotionModel model,
      PoseSearch search,
      SurfelMap scratch) {
    this.still = still;
    this.search = search;
    this.map = scratch;
    ScanSample fixed = new Sweep(first, still, model).deskewed();
    map.insert(fixed, still.worldFromLidar(), 0);
    slide = new SlideSearch(fixed.points().transformed(still.worldFromLidar()));
    State next = model.step(still, still.imuTime(second.time()));
    points = new Sweep(second, next, model).deskewed();
    unmoved = new Pose(next.worldFromLidar().rotation(), still.worldFromLidar().translation());
    seconds = Nanos.toSeconds(second.time() - first.time());
  }

  /** The state with its motion. The wheels are only a hint, which the scans can overrule. */
  State find(Optional<Vec3> wheelVelocity) {
    Vec3 rolled = wheelVelocity.orElse(Vec3.ZERO).times(seconds);
    Pose expected = new Pose(unmoved.rotation(), unmoved.translation().plus(rolled));
    Candidate best = candidate(List.of(expected));
    if (wheelVelocity.isEmpty() || !best.peak.isClear()) {
      List<Pose> starts = new ArrayList<>();
      for (int metres = 1; metres <= MAX_STEP_METRES; metres++) {
        starts.addAll(PoseSearch.shifts(unmoved, metres));
      }
      Candidate far = candidate(starts);
      best = far.beats(best) ? far : best;
    }
    return leadingTo(
        best.peak.isClear() ? best.peak.worldFromSensor() : best.found.worldFromSensor());
  }

  private record Candidate(PoseSearch.Found found, SlideSearch.Peak peak) {
    boolean beats(Candidate nearer) {
      boolean byPeaks = peak.isClear() || nearer.peak.isClear();
      return byPeaks
          ? peak.meetings() > ALIAS_MARGIN * nearer.peak.meetings()
          : found.fit() > ALIAS_MARGIN * nearer.found.fit();
    }
  }

  /** Registration fixes the directions that it can, and sliding fixes the weakest. */
  private Candidate candidate(List<Pose> starts) {
    PoseSearch.Found found = search.best(map, points, starts);
    Vec3 weakest = Grip.of(found.stableInformation()).direction(0);
    return new Candidate(
        found, slide.best(points.points(), found.worldFromSensor(), weakest, SLIDE_METRES));
  }

  private State leadingTo(Pose worldFromLidar) {
    Pose from = still.motion().worldFromImu();
    Pose to = worldFromLidar.times(still.sensors().imuFromLidar().inverse());
    Vec3 velocity = to.translation().minus(from.translation()).times(1 / seconds);
    Vec3 turnRate = to.rotation().times(from.rotation().inverse()).log().times(1 / seconds);
    return still.with(new Motion(still.time(), from, velocity, turnRate));
  }
}
