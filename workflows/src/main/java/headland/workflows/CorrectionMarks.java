package headland.workflows;

import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.formats.atlas.AtlasIndex;
import headland.mapping.backend.Correction;
import headland.mapping.backend.Loop;
import headland.mapping.gnss.Anchor;
import headland.mapping.gnss.GnssStretch;
import headland.report.map.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Puts loops, fixes and an earlier map's path into the lines that the report draws. */
final class CorrectionMarks {
  /** A longer step between an earlier map's views is from one recording to the next. */
  private static final double GAP_METRES = 5;

  private CorrectionMarks() {}

  static List<Mark> of(Correction correction, List<AtlasIndex.StoredView> earlier) {
    Trajectory path = correction.worldFromLidar();
    List<Mark> marks =
        pathOf(earlier.stream().map(view -> view.worldFromLidar().pose().translation()).toList());
    for (Loop loop : correction.loops()) {
      Mark.Kind kind = loop.isAccepted() ? Mark.Kind.LOOP : Mark.Kind.NO_LOOP;
      marks.add(
          new Mark(
              kind,
              List.of(path.at(loop.earlier()).translation(), path.at(loop.later()).translation())));
    }
    correction
        .gnss()
        .ifPresent(use -> {
          for (GnssStretch stretch : use.stretches()) {
            // Off the Earth, only the stretch of path can be shown.
            Function<Anchor, Vec3> place =
                correction.origin().isPresent()
                    ? anchor -> use.worldFromGnss().apply(anchor.inWorld())
                    : anchor -> anchor.on(path);
            marks.add(
                new Mark(
                    stretch.isUsed() ? Mark.Kind.FIX : Mark.Kind.NO_FIX,
                    stretch.anchors().stream().map(place).toList()));
          }
        });
    return marks;
  }

  private static List<Mark> pathOf(List<Vec3> points) {
    List<Mark> marks = new ArrayList<>();
    for (int first = 0, end = 1; end <= points.size(); end++) {
      if (end == points.size() || points.get(end).distanceTo(points.get(end - 1)) > GAP_METRES) {
        marks.add(new Mark(Mark.Kind.EARLIER, points.subList(first, end)));
        first = end;
      }
    }
    return marks;
  }
}
