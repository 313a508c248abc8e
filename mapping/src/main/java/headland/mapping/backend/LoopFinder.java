package headland.mapping.backend;

import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import headland.mapping.atlas.Atlas;
import headland.mapping.atlas.Candidate;
import headland.mapping.atlas.Docker;
import headland.mapping.atlas.Recognition;
import headland.mapping.atlas.Span;
import headland.mapping.atlas.Tie;
import headland.mapping.odometry.Course;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds where a course comes back on itself. Each patch is tried on the earlier ones that it may
 * have drifted from, and on their neighbours, which are its aliases.
 */
public final class LoopFinder {
  /** In cells of path: nearer patches are in the odometry's own view. */
  private static final double LEAST_LOOP = 120;

  /** In cells: takes in the next tunnel, and the next patch along the row. */
  private static final double ALIAS_REACH = 48;

  /** Bounds the work where the drift is vast. */
  private static final int MAX_PATCHES = 64;

  /** The gate, in 95% bounds of the drift, which misses the odometry's steps onto its old map. */
  private static final double GATE_BOUNDS = 3;

  /** And what recognition adds: in cells, and in radians. */
  private static final double GATE_CELLS = 2;

  private static final double GATE_RADIANS = 0.05;

  /** Of the gate. */
  private static final double WELL_INSIDE = 0.4;

  private final Course course;
  private final Atlas atlas;
  private final Docker docker;
  private final double[] distances;

  /** The spans of new ground. A revisit that was closed adds nothing to search. */
  private final List<Span> known = new ArrayList<>();

  /** The loops tried from one span, and whether all of it was closed. */
  private record Closing(List<Loop> loops, boolean isWhole) {
    static final Closing NONE = new Closing(List.of(), false);
  }

  /** Takes the atlas of the course itself. */
  public LoopFinder(Course course, Atlas atlas) {
    this.course = course;
    this.atlas = atlas;
    docker = new Docker(atlas);
    distances = course.worldFromLidar().distances();
  }

  /** All that were tried, in order of their later time. To be called once. */
  public List<Loop> find() {
    List<Loop> loops = new ArrayList<>();
    for (Span span : atlas.spans()) {
      Closing closing = close(span);
      loops.addAll(closing.loops);
      if (!closing.isWhole) {
        known.add(span);
      }
    }
    return new LoopAudit(course).apply(loops);
  }

  private Closing close(Span span) {
    double before = distances[scanOf(span.first())] - LEAST_LOOP * atlas.cellMetres();
    List<Span> earlier =
        known.stream().filter(old -> distances[scanOf(old.end() - 1)] < before).toList();
    if (earlier.stream().noneMatch(old -> mayMeet(old, span))) {
      return Closing.NONE;
    }
    Recognition recognition = recognise(span, earlier);
    if (recognition.best().isEmpty()) {
      return Closing.NONE;
    }
    Candidate best = recognition.best().get();
    Pose correction = best.atlasFromViews();
    if (recognition.isAmbiguous() || !isWithinDrift(correction, best.span(), span, 1)) {
      Loop.Outcome outcome =
          recognition.isAmbiguous() ? Loop.Outcome.AMBIGUOUS : Loop.Outcome.BEYOND_DRIFT;
      return new Closing(
          List.of(rejected(atlas.pose(span.middle()), correction, best.span(), outcome)), false);
    }
    List<List<View>> pieces = Docker.pieces(span.views().mapToObj(atlas::view).toList());
    List<Loop> loops = dock(pieces, correction, samePass(best.span(), earlier));
    return new Closing(loops, loops.stream().filter(Loop::isAccepted).count() == pieces.size());
  }

  /**
   * Where bays are truly alike, the drift decides: if one is well inside it, and no other at all.
   */
  private Recognition recognise(Span span, List<Span> earlier) {
    Vec3 here = atlas.position(span.middle());
    List<Span> reached =
        earlier.stream()
            .filter(old ->
                atlas.distance(old, here) < gate(old, span) + ALIAS_REACH * atlas.cellMetres())
            .toList();
    List<Span> among =
        atlas.near(reached, here, Double.MAX_VALUE).stream().limit(MAX_PATCHES).toList();
    Recognition anywhere = atlas.recognise(span, among, _ -> true);
    if (!anywhere.isAmbiguous()) {
      return anywhere;
    }
    Span oldest = Collections.min(among, Comparator.comparingInt(Span::first));
    Recognition inside =
        atlas.recognise(span, among, correction -> isWithinDrift(correction, oldest, span, 1));
    boolean needsDetail = anywhere.candidates().getFirst().isConfirmed();
    return inside
            .winner()
            .filter(one ->
                !one.isContradicted()
                    && (one.isConfirmed() || !needsDetail)
                    && isWithinDrift(one.fromAbove(), one.span(), span, WELL_INSIDE))
            .isPresent()
        ? inside
        : anywhere;
  }

  private List<Loop> dock(List<List<View>> pieces, Pose correction, List<Span> pass) {
    List<Loop> loops = new ArrayList<>();
    for (List<View> piece : pieces) {
      View middle = piece.get(piece.size() / 2);
      Optional<Tie> tie = docker.dock(piece, correction, docker.recognitionError(), pass);
      if (tie.isPresent()) {
        StampedPose old = atlas.pose(tie.get().view());
        Pose step = old.pose().stepTo(tie.get().atlasFromLidar());
        loops.add(new Loop(old.time(), middle.time(), step, Loop.Outcome.ACCEPTED, tie));
      } else {
        StampedPose later = new StampedPose(middle.time(), middle.worldFromLidar());
        atlas
            .near(pass, correction.apply(later.pose().translation()), docker.reachMetres())
            .stream()
            .findFirst()
            .ifPresent(old -> loops.add(rejected(later, correction, old, Loop.Outcome.POOR_FIT)));
      }
    }
    return loops;
  }

  private Loop rejected(StampedPose later, Pose correction, Span span, Loop.Outcome outcome) {
    Pose placed = correction.times(later.pose());
    StampedPose old = atlas.pose(atlas.nearest(span, placed.translation()));
    return new Loop(old.time(), later.time(), old.pose().stepTo(placed), outcome, Optional.empty());
  }

  /** A span and its neighbours in time, between which there is next to no drift. */
  private static List<Span> samePass(Span span, List<Span> among) {
    return among.stream()
        .filter(other -> other.first() <= span.end() && other.end() >= span.first())
        .toList();
  }

  private boolean mayMeet(Span old, Span span) {
    double reach = gate(old, span) + docker.reachMetres();
    return IntStream.of(span.first(), span.middle(), span.end() - 1)
        .anyMatch(view -> !atlas.near(List.of(old), atlas.position(view), reach).isEmpty());
  }

  private boolean isWithinDrift(Pose correction, Span old, Span span, double share) {
    Vec3 here = atlas.position(span.middle());
    double turn =
        Math.sqrt(course.drift().turnVariance(scanOf(old.first()), scanOf(span.end() - 1)));
    return correction.apply(here).distanceTo(here) < share * gate(old, span)
        && correction.rotation().angle() < 2 * GATE_BOUNDS * turn + GATE_RADIANS;
  }

  private double gate(Span old, Span span) {
    return GATE_BOUNDS * course.drift().bound(scanOf(old.middle()), scanOf(span.middle()))
        + GATE_CELLS * atlas.cellMetres();
  }

  private int scanOf(int view) {
    return course.scanAt(atlas.pose(view).time());
  }
}
