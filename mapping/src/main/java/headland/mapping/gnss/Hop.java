package headland.mapping.gnss;

import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import java.util.ArrayList;
import java.util.List;

/** The way from one fix to a later one. A false fix is in the wrong place, but moves rightly. */
record Hop(Reading from, Reading to) {
  /** Long enough to outgrow a receiver's noise, and short enough for its error to stay the same. */
  private static final long NANOS = 4 * Nanos.PER_SECOND;

  /** Hops that follow on from each other. */
  static List<Hop> along(List<Reading> readings) {
    List<Hop> hops = new ArrayList<>();
    for (int from = 0, to = 1; to < readings.size(); to++) {
      if (readings.get(to).time() - readings.get(from).time() >= NANOS) {
        hops.add(new Hop(readings.get(from), readings.get(to)));
        from = to;
      }
    }
    return hops;
  }

  Vec3 byGnss() {
    return to.position().minus(from.position());
  }

  /** The same way by the odometry, for fixes that are stamped {@code late}. */
  Vec3 byOdometry(Trajectory worldFromLidar, Vec3 antenna, long late) {
    return worldFromLidar
        .at(to.time() - late)
        .apply(antenna)
        .minus(worldFromLidar.at(from.time() - late).apply(antenna));
  }
}
