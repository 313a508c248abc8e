package headland.mapping.gnss;

import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import java.util.List;

/**
 * Equation 1 of GA3T: the turn about the vertical that best lays displacements on those of GNSS.
 */
final class Heading {
  private double cross;
  private double dot;

  void add(Vec3 byOdometry, Vec3 byGnss) {
    cross += byOdometry.cross(byGnss).z();
    dot += byOdometry.x() * byGnss.x() + byOdometry.y() * byGnss.y();
  }

  /** A way by GNSS that is longer than the odometry's holds a jump, and counts the less for it. */
  void addRobustly(Vec3 byOdometry, Vec3 byGnss) {
    double share = Math.min(1, byOdometry.norm() / (byGnss.norm() + Double.MIN_NORMAL));
    add(byOdometry, byGnss.times(share * share));
  }

  Rotation turn() {
    return Rotation.exp(Vec3.Z.times(Math.atan2(cross, dot)));
  }

  static Rotation of(List<Hop> hops, Trajectory worldFromLidar, Vec3 antenna) {
    Heading heading = new Heading();
    hops.forEach(
        hop -> heading.addRobustly(hop.byOdometry(worldFromLidar, antenna, 0), hop.byGnss()));
    return heading.turn();
  }
}
