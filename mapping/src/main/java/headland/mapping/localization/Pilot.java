package headland.mapping.localization;

import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.registration.Slack;
import headland.mapping.atlas.Atlas;
import headland.mapping.atlas.Docker;
import headland.mapping.atlas.Span;
import headland.mapping.atlas.Tie;
import headland.mapping.odometry.Course;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds a tracked robot in an atlas and keeps it there: the odometry carries the pose, docking
 * corrects it, and recognition keeps checking that it is in the right bay.
 */
public final class Pilot {
  /** Of path: the views of one look, and the way from one look or docking to the next. */
  private static final double LOOK_METRES = 6;

  private static final double STEP_METRES = 1.5;

  /** Odometry alone holds the pose to centimetres for this far. */
  private static final double COAST_METRES = 10;

  /** After so long without a sign of the atlas, looks no longer overlap, to save time. */
  private static final double EAGER_METRES = 25;

  /** The share of the way driven by which the odometry may be off, over this much of it. */
  private static final double WORST_DRIFT = 0.05;

  private static final double RECKONING_METRES = 80;

  /** In cells: the aliases that a check compares, up to the next tunnel. */
  private static final double CHECK_REACH = 48;

  /** How far a pose may be off at the next docking, in cells and radians. */
  private static final Slack STEP_ERROR = new Slack(0.1, 0.003);

  private final Atlas atlas;
  private final List<Span> spans;
  private final Finder finder;
  private final Docker docker;
  private final Consumer<Tie> ties;
  private final Trail trail = new Trail(LOOK_METRES);
  private @Nullable Pose atlasFromOdometry;
  private @Nullable Pose lastKnown;
  private double steppedAt;
  private double dockedAt;
  private double checkedAt;

  /** Tells {@code ties} of each docking. */
  public Pilot(Atlas atlas, Consumer<Tie> ties) {
    this.atlas = atlas;
    this.ties = ties;
    spans = atlas.distinctSpans();
    finder = new Finder(atlas);
    docker = new Docker(atlas);
  }

  /** Where the views of a course, as its own atlas holds them, lie in an earlier one. */
  public static List<Tie> ties(Course course, Atlas own, Atlas earlier) {
    List<Tie> ties = new ArrayList<>();
    Pilot pilot = new Pilot(earlier, ties::add);
    for (int view = 0; view < own.size(); view++) {
      if (view > 0 && course.hasDoubtBetween(own.pose(view - 1).time(), own.pose(view).time())) {
        pilot.lose();
      }
      pilot.see(own.view(view));
    }
    return ties;
  }

  /** Takes the next view, in the odometry's world. */
  public void see(View view) {
    trail.add(view);
    if (trail.metres() - steppedAt < STEP_METRES) {
      return;
    }
    steppedAt = trail.metres();
    if (atlasFromOdometry == null) {
      search();
    } else {
      follow(atlasFromOdometry);
    }
  }

  /** Says that the odometry may have slipped, so that the robot must be found again. */
  public void lose() {
    trail.clear();
    steppedAt = trail.metres();
    dockedAt = trail.metres();
    letGo(null);
  }

  /** For a pose of the odometry that is no older than the last view. */
  public Fix fix(long time, Pose odometryFromBody) {
    if (atlasFromOdometry != null) {
      return new Fix(
          time, Fix.State.LOCALISED, Optional.of(atlasFromOdometry.times(odometryFromBody)));
    }
    return new Fix(
        time, finder.isAmbiguous() ? Fix.State.AMBIGUOUS : Fix.State.SEARCHING, Optional.empty());
  }

  private void search() {
    boolean isEager = finder.hasLead() || trail.metres() - dockedAt < EAGER_METRES;
    List<Span> among =
        isEager || trail.metres() - checkedAt >= LOOK_METRES ? spansToSearch() : List.of();
    if (!among.isEmpty()) {
      checkedAt = trail.metres();
      finder
          .look(trail, LOOK_METRES, among)
          .ifPresent(found -> dock(found, docker.recognitionError()));
    }
  }

  /** A robot that has just driven off the atlas can come back only where its odometry says. */
  private List<Span> spansToSearch() {
    if (lastKnown == null || trail.metres() - dockedAt > RECKONING_METRES) {
      return spans;
    }
    Vec3 expected = lastKnown.apply(trail.position());
    double reach = docker.reachMetres() + WORST_DRIFT * (trail.metres() - dockedAt);
    return atlas.near(spans, expected, reach).isEmpty()
        ? List.of()
        : atlas.near(spans, expected, reach + CHECK_REACH * atlas.cellMetres());
  }

  private void follow(Pose expected) {
    double steps = Math.sqrt((trail.metres() - dockedAt) / STEP_METRES);
    dock(
        expected,
        new Slack(STEP_ERROR.metres() * atlas.cellMetres(), STEP_ERROR.radians()).times(steps));
    if (trail.metres() - dockedAt > COAST_METRES || isElsewhere(expected)) {
      letGo(expected);
    }
  }

  private void dock(Pose start, Slack error) {
    List<View> piece = trail.last(Docker.PIECE_METRES);
    docker
        .dock(piece, start, error, spans)
        .ifPresent(tie -> {
          atlasFromOdometry =
              tie.atlasFromLidar().times(piece.get(piece.size() / 2).worldFromLidar().inverse());
          dockedAt = trail.metres();
          ties.accept(tie);
        });
  }

  /** Once a look: whether some other place nearby is recognised. */
  private boolean isElsewhere(Pose expected) {
    if (trail.metres() - checkedAt < LOOK_METRES) {
      return false;
    }
    checkedAt = trail.metres();
    List<Span> near =
        atlas.near(spans, expected.apply(trail.position()), CHECK_REACH * atlas.cellMetres());
    return atlas
        .recognise(trail.last(LOOK_METRES), near)
        .winner()
        .filter(winner -> !finder.agree(winner.fromAbove(), expected, trail))
        .isPresent();
  }

  private void letGo(@Nullable Pose last) {
    lastKnown = last;
    atlasFromOdometry = null;
    finder.forget();
  }
}
