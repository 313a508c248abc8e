package headland.mapping.backend;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geodesy.ControlPoint;
import headland.core.geodesy.Origin;
import headland.core.geometry.Pose;
import headland.core.geometry.RigidFit;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.gnss.Anchor;
import headland.mapping.odometry.Course;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Ties a course to surveyed points, in place of its GNSS.
 *
 * @param without the result without them, in whose world points were picked
 */
record ControlFit(Course course, Correction without, Aids.Control control) {
  /** A point may be off by this many of its own deviations and of the drift's bounds. */
  private static final double TOLERANCE = 2;

  /** And by this much, for picking it or for standing on it. */
  private static final double SLACK_METRES = 0.3;

  Correction apply(int threads, Warnings warnings) {
    List<Anchor> anchors = control.points().stream().map(this::anchorOf).toList();
    requireSameShape(anchors);
    Adjustment tied =
        new Adjustment(course, without.loops(), new Bearings(anchors, 0, List.of()), threads);
    if (!tied.hasHeading(anchors)) {
      throw new InputException(
          "--control: the points do not fix the map's heading. Give two or more, some metres apart.");
    } else if (!course.isLevel() && anchors.size() < 3) {
      warnings.add(
          "Without an IMU, two control points leave the map's roll about their line as it was at the first scan");
    }
    Trajectory path = tied.worldFromLidar();
    return new Correction(
        path,
        without.loops(),
        control.frame().map(frame -> new Origin(frame.origin(), tied.uncertainty())),
        Optional.empty(),
        anchors.stream().map(anchor -> anchor.on(path).distanceTo(anchor.inWorld())).toList());
  }

  private Anchor anchorOf(ControlPoint point) {
    Vec3 sigma = new Vec3(1, 1, 1).times(point.sigma());
    Trajectory path = without.worldFromLidar();
    return switch (point.where()) {
      case ControlPoint.AtTime(long time) -> {
        if (!path.span().contains(time)) {
          throw new InputException(
              "--control: point %s is at %s s, but the run lasts from %s to %s s. Give times on the recording's clock."
                  .formatted(
                      point.name(),
                      Nanos.format(time),
                      Nanos.format(path.span().start()),
                      Nanos.format(path.span().end())));
        }
        yield new Anchor(time, control.body(), point.surveyed(), sigma);
      }
      case ControlPoint.InMap(Vec3 position) -> {
        StampedPose nearest =
            Collections.min(
                path.poses(),
                Comparator.comparingDouble(pose -> pose.pose().translation().distanceTo(position)));
        yield new Anchor(
            nearest.time(), nearest.pose().inverse().apply(position), point.surveyed(), sigma);
      }
    };
  }

  /** A mistyped point, or swapped axes, would bend the map in silence. */
  private void requireSameShape(List<Anchor> anchors) {
    Trajectory path = without.worldFromLidar();
    List<Vec3> mapped = anchors.stream().map(anchor -> anchor.on(path)).toList();
    // Three points and their mirror image differ only by turning the map upside down.
    Pose upright = new Bearings(anchors, 0, List.of()).start(path).orElseThrow();
    Pose free = RigidFit.of(mapped, anchors.stream().map(Anchor::inWorld).toList(), 1);
    Pose fit = course.isLevel() || free.rotation().apply(Vec3.Z).z() < 0 ? upright : free;
    IntSummaryStatistics scans =
        anchors.stream().mapToInt(anchor -> course.scanAt(anchor.time())).summaryStatistics();
    double drift =
        IntStream.of((scans.getMin() + scans.getMax()) / 2, scans.getMax())
            .mapToDouble(scan -> course.drift().bound(scans.getMin(), scan))
            .max()
            .orElseThrow();
    List<Double> misses =
        IntStream.range(0, anchors.size())
            .mapToObj(i -> fit.apply(mapped.get(i)).distanceTo(anchors.get(i).inWorld()))
            .toList();
    int worst = misses.indexOf(Collections.max(misses));
    if (misses.get(worst) > SLACK_METRES + TOLERANCE * (drift + anchors.get(worst).sigma().x())) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "--control: the points do not have the map's shape; %s is %.1f m off.\nCheck it, the units, that x is east and y north, and that an upturned LiDAR is so in the rig.",
              control.points().get(worst).name(),
              misses.get(worst)));
    }
  }
}
