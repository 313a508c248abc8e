package headland.mapping.localization;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.mapping.atlas.Atlas;
import headland.mapping.atlas.Candidate;
import headland.mapping.atlas.Recognition;
import headland.mapping.atlas.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Searches an atlas at look after look, until one place has won beyond doubt. */
final class Finder {
  /** What the leads of one place must add up to, over looks that share no view. */
  private static final double PROOF = 3;

  /** One look may be a fluke, and counts no more than this unless all its detail agrees. */
  private static final double MOST_BY_ONE = 2;

  /** A smaller lead is chance. */
  private static final double LEAST_LEAD = 0.5;

  /** In cells: two looks that put the robot nearer than this agree. */
  private static final double AGREEMENT = 3;

  /** Wins further back than this many metres may have drifted. */
  private static final double MEMORY_METRES = 30;

  private final Atlas atlas;
  private final List<Win> wins = new ArrayList<>();
  private boolean isAmbiguous;

  private record Win(double metres, Pose atlasFromOdometry, double leads, boolean isClear) {}

  Finder(Atlas atlas) {
    this.atlas = atlas;
  }

  /** Takes the odometry's world to the atlas's, once that is sure. */
  Optional<Pose> look(Trail trail, double length, List<Span> among) {
    Recognition recognition = atlas.recognise(trail.last(length), among);
    isAmbiguous = recognition.isAmbiguous();
    wins.removeIf(win -> win.metres < trail.metres() - MEMORY_METRES);
    Candidate first = recognition.candidates().stream().findFirst().orElse(null);
    if (first == null
        || recognition.lead() < LEAST_LEAD
        || (first.isContradicted() && !first.isConfirmed())) {
      return Optional.empty();
    }
    Pose found = first.fromAbove();
    wins.removeIf(win -> !agree(win.atlasFromOdometry, found, trail));
    double before =
        wins.stream()
            .filter(win -> win.metres <= trail.metres() - length)
            .mapToDouble(Win::leads)
            .max()
            .orElse(0);
    boolean isExact = first.isConfirmed() && !first.isContradicted();
    double leads =
        before + (isExact ? recognition.lead() : Math.min(recognition.lead(), MOST_BY_ONE));
    wins.add(new Win(trail.metres(), found, leads, recognition.winner().isPresent()));
    return leads > PROOF && wins.stream().anyMatch(Win::isClear)
        ? Optional.of(first.atlasFromViews())
        : Optional.empty();
  }

  /** Whether, at the last look, a likely place had a rival. */
  boolean isAmbiguous() {
    return isAmbiguous;
  }

  /** Whether some place has led at a recent look. */
  boolean hasLead() {
    return !wins.isEmpty();
  }

  void forget() {
    wins.clear();
    isAmbiguous = false;
  }

  boolean agree(Pose one, Pose other, Trail trail) {
    Vec3 gap = one.apply(trail.position()).minus(other.apply(trail.position()));
    return Math.hypot(gap.x(), gap.y()) < AGREEMENT * atlas.cellMetres();
  }
}
