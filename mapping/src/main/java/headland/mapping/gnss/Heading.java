package headland.mapping.gnss;

import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import java.util.List;

/**
 * Equation 1 of GA3T: the turn about the vertical that best lays displacements on those of GNSS.
 */
final class Heading {
  /** A hop whose lengths differ by a greater share holds a jump. */
  private static final double JUMP_SHARE = 0.3;

  private double cross;
  private double dot;

  void add(Vec3 byOdometry, Vec3 byGnss) {
    cross += byOdometry.cross(byGnss).z();
    dot += byOdometry.x() * byGnss.x() + byOdometry.y() * byGnss.y();
  }

  Rotation turn() {
    return Rotation.exp(Vec3.Z.times(Math.atan2(cross, dot)));
  }

  /** From the hops that hold no jump. */
  static Rotation of(List<Hop> hops, Trajectory worldFromLidar, Vec3 antenna) {
    Heading heading = new Heading();
    for (Hop hop : hops) {
      Vec3 way = hop.byOdometry(worldFromLidar, antenna, 0);
      Vec3 fixed = hop.byGnss();
      if (Math.abs(Math.hypot(fixed.x(), fixed.y()) - way.norm()) < JUMP_SHARE * way.norm() + 1) {
        heading.add(way, fixed);
      }
    }
    return heading.turn();
  }
}
