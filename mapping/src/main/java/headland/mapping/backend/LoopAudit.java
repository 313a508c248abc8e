package headland.mapping.backend;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.mapping.odometry.Course;
import java.util.List;
import java.util.stream.IntStream;

/** Holds each loop against those about it. Right ones move the robot alike; an alias does not. */
final class LoopAudit {
  /** Of path: loops further apart could disagree through drift alone. */
  private static final double AROUND_METRES = 50;

  /** Under half of any bay, and over the odometry's steps onto its old map. */
  private static final double SLACK_METRES = 0.4;

  private static final double DRIFT_BOUNDS = 2;

  /** Of a loop's attitude, which swings its correction over the way to the other. */
  private static final double SLACK_RADIANS = 0.01;

  private final Course course;
  private final double[] distances;

  LoopAudit(Course course) {
    this.course = course;
    distances = course.worldFromLidar().distances();
  }

  /** Rejects the accepted loops that more of their neighbours contradict than bear out. */
  List<Loop> apply(List<Loop> loops) {
    List<Loop> accepted = loops.stream().filter(Loop::isAccepted).toList();
    double[] along = accepted.stream().mapToDouble(this::metresOf).toArray();
    return loops.stream()
        .map(loop ->
            loop.isAccepted() && support(loop, accepted, along) <= 0 ? loop.inconsistent() : loop)
        .toList();
  }

  /** A loop counts for itself, so one that stands alone is kept. */
  private int support(Loop loop, List<Loop> all, double[] along) {
    double here = metresOf(loop);
    return IntStream.range(0, along.length)
        .filter(i -> Math.abs(along[i] - here) < AROUND_METRES)
        .map(i -> agree(loop, all.get(i)) ? 1 : -1)
        .sum();
  }

  private boolean agree(Loop one, Loop other) {
    Vec3 here = pose(one.later()).translation();
    double allowed =
        SLACK_METRES
            + SLACK_RADIANS * here.distanceTo(pose(other.later()).translation())
            + DRIFT_BOUNDS
                * (bound(one.earlier(), other.earlier()) + bound(one.later(), other.later()));
    return correction(one).apply(here).distanceTo(correction(other).apply(here)) < allowed;
  }

  private Pose correction(Loop loop) {
    return pose(loop.earlier()).times(loop.earlierFromLater()).times(pose(loop.later()).inverse());
  }

  private double bound(long one, long other) {
    return course
        .drift()
        .bound(course.scanAt(Math.min(one, other)), course.scanAt(Math.max(one, other)));
  }

  private double metresOf(Loop loop) {
    return distances[course.scanAt(loop.later())];
  }

  private Pose pose(long time) {
    return course.worldFromLidar().at(time);
  }
}
