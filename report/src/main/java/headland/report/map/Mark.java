package headland.report.map;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import java.util.List;

/** A line through some points of the world, which the report draws beside the path. */
public record Mark(Kind kind, List<Vec3> points) {
  /** In the order drawn. */
  public enum Kind {
    /** The path of a map that was extended. */
    EARLIER,

    /** Fixes that were rejected, and those that were used. */
    NO_FIX,
    FIX,

    /** The two ends of a loop that was closed, and of one that was rejected. */
    LOOP,
    NO_LOOP
  }

  Mark in(Pose viewFromWorld) {
    return new Mark(kind, points.stream().map(viewFromWorld::apply).toList());
  }
}
