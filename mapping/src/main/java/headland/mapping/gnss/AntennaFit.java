package headland.mapping.gnss;

import headland.core.Median;
import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.graph.FactorGraph;
import headland.core.graph.Information;
import headland.core.graph.LinearFactor;
import headland.core.graph.Loss;
import headland.core.graph.Manifold;
import headland.core.graph.Variable;
import headland.core.time.Nanos;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Measures an antenna's lever arm and clock from the hops in which the robot turns or slows. */
final class AntennaFit {
  /** Takes in a log on GPS time or on atomic time, which are 18 and 37 s from UTC. */
  private static final double FURTHEST_SECONDS = 40;

  private static final double STEP_SECONDS = 0.2;

  /** Another clock must leave at most this share of the misfit. */
  private static final double BETTER_CLOCK = 0.5;

  private static final int SAMPLED_HOPS = 400;

  /** A hop that is further off counts no more. */
  private static final double WORST_METRES = 2;

  /** How well a rig places the antenna; and how far from the LiDAR it is if none does. */
  private static final double KNOWN_METRES = 0.01;

  private static final double UNKNOWN_METRES = 1;
  private static final double CLOCK_SECONDS = 0.1;

  /** The odometry's heading holds for this many hops. */
  private static final int HOPS_PER_HEADING = 25;

  private static final double LEAST_NOISE_METRES = 0.02;
  private static final Loss ROBUST = new Loss(Loss.Kernel.CAUCHY, 2);

  private final Trajectory path;
  private final List<Hop> hops;

  AntennaFit(Trajectory worldFromLidar, List<Hop> hops) {
    path = worldFromLidar;
    this.hops = hops;
  }

  /** By how much the fixes are late, to a fraction of a second; zero unless that is evident. */
  long roughLateness(Vec3 antenna) {
    double least = BETTER_CLOCK * misfit(antenna, 0);
    long best = 0;
    for (long step = Math.round(-FURTHEST_SECONDS / STEP_SECONDS);
        step * STEP_SECONDS <= FURTHEST_SECONDS;
        step++) {
      long late = Nanos.ofSeconds(step * STEP_SECONDS);
      double misfit = misfit(antenna, late);
      if (misfit < least) {
        least = misfit;
        best = late;
      }
    }
    return best;
  }

  /** The antenna's height shows in no hop on level ground, and stays as it was given. */
  Antenna refine(Optional<Vec3> declared) {
    Vec3 start = declared.orElse(Vec3.ZERO);
    FactorGraph graph = new FactorGraph();
    Variable<double[]> unknowns = graph.add(Manifold.vector(3), new double[3]);
    double reach = declared.isPresent() ? KNOWN_METRES : UNKNOWN_METRES;
    graph.add(
        LinearFactor.zero(unknowns),
        Information.ofSigmas(reach, reach, CLOCK_SECONDS),
        Loss.SQUARE);
    Rotation lidarFromLevel = path.pose(0).rotation().inverse();
    Vec3 first = lidarFromLevel.apply(Vec3.X);
    Vec3 second = lidarFromLevel.apply(Vec3.Y);
    double noise =
        Math.max(
            LEAST_NOISE_METRES,
            Median.of(hops.stream().mapToDouble(hop -> lengthGap(hop, start, 0) * 3)).orElse(0));
    for (int i = 0; i < hops.size(); i += HOPS_PER_HEADING) {
      List<Hop> some = hops.subList(i, Math.min(hops.size(), i + HOPS_PER_HEADING));
      Rotation turn = Heading.of(some, path, start);
      Variable<double[]> turnError = graph.add(Manifold.vector(1), new double[1]);
      graph.add(LinearFactor.zero(turnError), Information.ofSigmas(1), Loss.SQUARE);
      for (Hop hop : some) {
        Vec3 way = hop.byOdometry(path, start, 0);
        Vec3 a = hop.byOdometry(path, start.plus(first), 0).minus(way);
        Vec3 b = hop.byOdometry(path, start.plus(second), 0).minus(way);
        long nanos = Nanos.ofSeconds(CLOCK_SECONDS);
        Vec3 t =
            hop.byOdometry(path, start, nanos)
                .minus(hop.byOdometry(path, start, -nanos))
                .times(0.5 / CLOCK_SECONDS);
        Vec3 gap = turn.inverse().apply(hop.byGnss()).minus(way);
        double[][] slopes = {{a.x(), b.x(), t.x(), a.y(), b.y(), t.y()}, {-way.y(), way.x()}};
        graph.add(
            new LinearFactor(List.of(unknowns, turnError), slopes, new double[] {gap.x(), gap.y()}),
            Information.ofSigmas(noise, noise),
            ROBUST);
      }
    }
    double[] found = graph.solve(1).values().get(unknowns);
    return new Antenna(
        start.plus(first.times(found[0])).plus(second.times(found[1])), Nanos.ofSeconds(found[2]));
  }

  /** The sum of the hops' squared errors from above, once the path is turned to suit them. */
  double misfit(Vec3 antenna, long late) {
    List<Hop> some =
        IntStream.range(0, hops.size())
            .filter(i -> i % Math.ceilDiv(hops.size(), SAMPLED_HOPS) == 0)
            .mapToObj(hops::get)
            .toList();
    List<Vec3> ways = some.stream().map(hop -> hop.byOdometry(path, antenna, late)).toList();
    Heading heading = new Heading();
    for (int i = 0; i < ways.size(); i++) {
      heading.addRobustly(ways.get(i), some.get(i).byGnss());
    }
    Rotation turn = heading.turn();
    double sum = 0;
    for (int i = 0; i < ways.size(); i++) {
      Vec3 error = turn.apply(ways.get(i)).minus(some.get(i).byGnss());
      sum += Math.min(WORST_METRES * WORST_METRES, error.x() * error.x() + error.y() * error.y());
    }
    return sum;
  }

  private double lengthGap(Hop hop, Vec3 antenna, long late) {
    Vec3 way = hop.byOdometry(path, antenna, late);
    return Math.abs(Math.hypot(hop.byGnss().x(), hop.byGnss().y()) - Math.hypot(way.x(), way.y()));
  }
}
