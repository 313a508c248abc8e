package headland.mapping.backend;

import headland.core.geometry.Blocks;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.graph.FactorGraph;
import headland.core.graph.Information;
import headland.core.graph.Loss;
import headland.core.graph.Manifold;
import headland.core.graph.Values;
import headland.core.graph.Variable;
import headland.core.graph.pose.PoseStep;
import headland.core.registration.PosePrior;
import headland.core.registration.Slack;
import headland.mapping.odometry.Course;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.ejml.data.DMatrixRMaj;

/**
 * A course in a factor graph: a pose every few metres, joined by the odometry's steps. The scans
 * between two of them follow both, so a correction makes no jump.
 */
final class Backbone {
  private static final double LEG_METRES = 3;

  /** Keeps a leg on which the robot stood from being infinitely stiff. */
  private static final Slack LEAST_ERROR = new Slack(5e-4, 2e-5);

  /** With an IMU, a pose's tilt is off by about a tenth of a degree, but with those of its row. */
  private static final double LEVEL_RADIANS = 0.01;

  /** Without, the whole course is about as level as the land. */
  private static final double LAND_RADIANS = 0.04;

  /**
   * Where the odometry meets its own old map, it steps onto it, by far more than it drifts. Legs
   * this near a loop may give way, as may those with a doubtful scan.
   */
  private static final double STEP_METRES = 8;

  private static final Loss STEPPING = new Loss(Loss.Kernel.CAUCHY, 2);

  private final Course course;
  private final double[] distances;
  private final List<Leg> firmLegs = new ArrayList<>();
  private final NavigableMap<Integer, Variable<Pose>> nodes = new TreeMap<>();

  private record Leg(PoseStep step, Information information) {}

  /**
   * Adds the course to a graph.
   *
   * @param times of the scans that must have a pose of their own
   * @param revisits those of them at which a loop was closed
   * @param start takes the odometry's world to the graph's, roughly; if empty they are the same,
   *     and the first pose is held
   */
  Backbone(
      FactorGraph graph,
      Course course,
      Collection<Long> times,
      Set<Long> revisits,
      Optional<Pose> start) {
    this.course = course;
    distances = course.worldFromLidar().distances();
    NavigableSet<Double> closed =
        revisits.stream()
            .map(time -> distances[course.scanAt(time)])
            .collect(Collectors.toCollection(TreeSet::new));
    SortedSet<Integer> scans = nodeScans(times);
    Vec3 up = start.isPresent() ? course.up() : Vec3.Z;
    double tilt = course.isLevel() ? LEVEL_RADIANS : LAND_RADIANS * Math.sqrt(scans.size());
    for (int scan : scans) {
      Pose pose = start.orElse(Pose.IDENTITY).times(odometry(scan));
      Variable<Pose> node =
          scan == 0 && start.isEmpty()
              ? graph.addFixed(Manifold.POSE, pose)
              : graph.add(Manifold.POSE, pose);
      if (scan > 0) {
        int from = nodes.lastKey();
        boolean mayStep =
            !closed.subSet(distances[scan] - STEP_METRES, distances[scan] + STEP_METRES).isEmpty()
                || course.hasDoubtBetween(time(from), time(scan));
        Leg leg =
            new Leg(
                new PoseStep(node(from), node, odometry(from).stepTo(odometry(scan))),
                information(from, scan));
        graph.add(leg.step, leg.information, mayStep ? STEPPING : Loss.SQUARE);
        if (!mayStep) {
          firmLegs.add(leg);
        }
      }

      graph.add(
          new Upright(node, odometry(scan).rotation().inverse().apply(up)),
          Information.ofSigmas(tilt, tilt),
          Loss.SQUARE);
      nodes.put(scan, node);
    }
  }

  /** The pose at or before a time. */
  Variable<Pose> nodeAt(long time) {
    return node(course.scanAt(time));
  }

  /** Takes the odometry's world to the frame of {@link #nodeAt} that time. */
  Pose nodeFromWorld(long time) {
    return odometry(Objects.requireNonNull(nodes.floorKey(course.scanAt(time)))).inverse();
  }

  /** The sum of the squared deviations by which the legs that may not give way were bent. */
  double strain(Values values) {
    double[] residual = new double[Manifold.POSE.dimension()];
    double sum = 0;
    for (Leg leg : firmLegs) {
      leg.step.evaluate(values, residual);
      sum += leg.information.squaredNorm(residual);
    }
    return sum;
  }

  /** The LiDAR's pose at every scan. */
  Trajectory corrected(Values values) {
    List<StampedPose> poses =
        new ArrayList<>(List.of(new StampedPose(time(0), values.get(node(0)))));
    int from = 0;
    for (int to : nodes.tailMap(0, false).keySet()) {
      Pose before = values.get(node(from)).times(odometry(from).inverse());
      Pose after = values.get(node(to)).times(odometry(to).inverse());
      for (int scan = from + 1; scan <= to; scan++) {
        Pose pose =
            before
                .times(odometry(scan))
                .interpolate(after.times(odometry(scan)), share(from, scan, to));
        poses.add(new StampedPose(time(scan), pose));
      }
      from = to;
    }
    return new Trajectory(poses);
  }

  /** A leg's correction goes where its doubt arose: on a doubtful scan, and never on a halt. */
  private double share(int from, int scan, int to) {
    double whole = course.drift().turnVariance(from, to);
    return whole > 0
        ? course.drift().turnVariance(from, scan) / whole
        : (double) (scan - from) / (to - from);
  }

  private SortedSet<Integer> nodeScans(Collection<Long> times) {
    SortedSet<Integer> scans = new TreeSet<>(List.of(0, distances.length - 1));
    times.forEach(time -> scans.add(course.scanAt(time)));
    for (int scan = 1, last = 0; scan < distances.length; scan++) {
      if (scans.contains(scan) || distances[scan] - distances[last] > LEG_METRES) {
        scans.add(scan);
        last = scan;
      }
    }
    return scans;
  }

  private Information information(int from, int to) {
    DMatrixRMaj covariance = PosePrior.rigid(Pose.IDENTITY, LEAST_ERROR, 1).covariance();
    Blocks.addDiagonal(covariance, 0, 0, course.drift().turnVariance(from, to));
    Blocks.add(covariance, 3, 3, course.drift().legCovariance(from, to));
    return PoseStep.information(covariance, odometry(to).rotation());
  }

  private Variable<Pose> node(int scan) {
    return Objects.requireNonNull(nodes.floorEntry(scan)).getValue();
  }

  private long time(int scan) {
    return course.worldFromLidar().time(scan);
  }

  private Pose odometry(int scan) {
    return course.worldFromLidar().pose(scan);
  }
}
