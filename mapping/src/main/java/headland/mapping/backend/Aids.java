package headland.mapping.backend;

import headland.core.Warnings;
import headland.core.geodesy.ControlPoint;
import headland.core.geodesy.LocalFrame;
import headland.core.geodesy.Origin;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.mapping.atlas.Tie;
import headland.mapping.gnss.GnssTrack;
import headland.mapping.odometry.Course;
import java.util.List;
import java.util.Optional;

/**
 * What may correct a course, besides its loops.
 *
 * @param antenna in the LiDAR's frame, if the rig has it
 * @param earlier a map to which the course is added, and whose world it takes
 */
public record Aids(
    List<GnssFix> fixes,
    Optional<Vec3> antenna,
    Fusion fusion,
    Optional<Control> control,
    Optional<Earlier> earlier) {
  public static final Aids NONE =
      new Aids(List.of(), Optional.empty(), Fusion.GRAPH, Optional.empty(), Optional.empty());

  /** How fixes are used. */
  public enum Fusion {
    /** Tested, and then joined with the odometry and the loops. */
    GRAPH,

    /** The same, but where the two creep apart the fixes are believed, and not the odometry. */
    TRUST,

    /** GA3T's baseline: the path is turned and shifted as a whole. */
    ROTATION
  }

  /**
   * Surveyed points.
   *
   * @param frame theirs, if they are on the Earth
   * @param body the origin of the robot's body, in the LiDAR's frame
   */
  public record Control(List<ControlPoint> points, Optional<LocalFrame> frame, Vec3 body) {}

  /** Where the course was found in an earlier map, and where that lies if it is known. */
  public record Earlier(List<Tie> ties, Optional<Origin> origin) {}

  public static Aids of(List<GnssFix> fixes, Optional<Vec3> antenna) {
    return new Aids(fixes, antenna, Fusion.GRAPH, Optional.empty(), Optional.empty());
  }

  boolean isTrusted() {
    return fusion == Fusion.TRUST;
  }

  /**
   * The fixes beside a course with its loops closed, in the earlier map's world if there is one.
   */
  Optional<GnssTrack> trackBeside(Course course, Correction closed, Warnings warnings) {
    Optional<LocalFrame> frame = earlier.flatMap(Earlier::origin).map(Origin::frame);
    if (fixes.isEmpty()) {
      return Optional.empty();
    } else if (earlier.isPresent() && frame.isEmpty()) {
      warnings.add("The GNSS was not used, since the earlier map is not georeferenced");
      return Optional.empty();
    }
    Optional<GnssTrack> track =
        GnssTrack.of(fixes, new Course(closed.worldFromLidar(), course.scans()), antenna, frame);
    if (track.isEmpty()) {
      warnings.add("The GNSS was not used: it has next to no positions in the time mapped");
    }
    return track;
  }
}
