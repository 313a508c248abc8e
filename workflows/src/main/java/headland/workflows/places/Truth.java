package headland.workflows.places;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geometry.Trajectory;
import headland.core.places.Keyframe;
import headland.core.places.Place;
import headland.core.places.RowLabels;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.places.RowsFile;
import headland.formats.trajectory.TrajectoryFiles;
import headland.report.map.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where a robot truly was, on its LiDAR's clock. */
public record Truth(Trajectory poses, Optional<RowLabels> rows) {
  /** A pose this near in time will do, even at the end of the truth or the edge of a gap. */
  private static final long NEAR_NANOS = Nanos.PER_SECOND / 5;

  /** Between poses that are further apart, the robot may have left its row. */
  private static final double LONGEST_STEP_METRES = 3;

  static Truth read(PlacesInput input, Warnings warnings) {
    return new Truth(
        TrajectoryFiles.read(input.truth(), warnings), input.rows().map(RowsFile::read));
  }

  /** Leaves out the places of which the truth says nothing. */
  Drive label(String name, List<Place> places, Warnings warnings) {
    TimeSpan span = new TimeSpan(places.getFirst().scan().time(), places.getLast().scan().time());
    if (rows.isPresent() && !rows.get().span().overlaps(widened(span))) {
      throw apart(name, span, "row labels", rows.get().span());
    }
    List<Keyframe> keyframes = new ArrayList<>();
    for (Place place : places) {
      long time = place.scan().time();
      if (covers(time)) {
        keyframes.add(new Keyframe(place, poses.at(time), row(time, name, warnings)));
      } else {
        warnings.add("A keyframe of " + name + " has no true pose, and was left out");
      }
    }
    if (keyframes.isEmpty()) {
      throw apart(name, span, "true poses", poses.span());
    }
    return new Drive(name, keyframes, rows.isPresent(), warnings.lines());
  }

  private int row(long time, String name, Warnings warnings) {
    if (rows.isPresent() && !widened(rows.get().span()).contains(time)) {
      warnings.add("A keyframe of " + name + " lies beyond its row labels, and took the nearest");
    }
    return rows.map(labels -> labels.at(time)).orElse(RowLabels.OUTSIDE);
  }

  private boolean covers(long time) {
    int found = poses.indexAtOrBefore(time);
    int before = Math.max(found, 0);
    int after = Math.min(found + 1, poses.size() - 1);
    double step = poses.pose(before).translation().distanceTo(poses.pose(after).translation());
    return Math.abs(poses.time(before) - time) <= NEAR_NANOS
        || Math.abs(poses.time(after) - time) <= NEAR_NANOS
        || (before < after && step <= LONGEST_STEP_METRES);
  }

  private static TimeSpan widened(TimeSpan span) {
    return new TimeSpan(span.start() - NEAR_NANOS, span.end() + NEAR_NANOS);
  }

  private static InputException apart(
      String name, TimeSpan keyframes, String what, TimeSpan other) {
    return new InputException(
        Figures.format(
            "The keyframes of %s (%s) meet none of its %s (%s).\nGive those of this recording, on its LiDAR's clock.",
            name, text(keyframes), what, text(other)));
  }

  private static String text(TimeSpan span) {
    return Figures.format(
        "%.1f to %.1f s", Nanos.toSeconds(span.start()), Nanos.toSeconds(span.end()));
  }
}
