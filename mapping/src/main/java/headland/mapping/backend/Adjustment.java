package headland.mapping.backend;

import headland.core.geodesy.Uncertainty;
import headland.core.geometry.Blocks;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.graph.Factor;
import headland.core.graph.FactorGraph;
import headland.core.graph.Information;
import headland.core.graph.LinearFactor;
import headland.core.graph.Loss;
import headland.core.graph.Manifold;
import headland.core.graph.Solution;
import headland.core.graph.Variable;
import headland.core.graph.pose.PoseStep;
import headland.mapping.atlas.Tie;
import headland.mapping.gnss.Anchor;
import headland.mapping.odometry.Course;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One solved graph of a course, its loops and its bearings. */
final class Adjustment {
  /** Loops and ties are in the right bay by now, but one may have slid within it. */
  private static final Loss ROBUST = new Loss(Loss.Kernel.HUBER, 4);

  private static final double LEAST_SHARED_METRES = 1e-4;
  private static final int SAMPLED_POSES = 7;

  /** True anchors leave a strain of about one for each of the few ways in which a row can bend. */
  private static final double STRAIN_PER_METRE = 0.05;

  private static final double LEAST_STRAIN = 15;

  /** A worse heading would put the far end of a tunnel in the next. */
  private static final double MAX_HEADING_RADIANS = Math.toRadians(3);

  private final FactorGraph graph = new FactorGraph();
  private final Course course;
  private final Backbone backbone;
  private final Solution solution;

  Adjustment(Course course, List<Loop> loops, Bearings bearings, int threads) {
    this.course = course;
    List<Loop> accepted = loops.stream().filter(Loop::isAccepted).toList();
    List<Long> times = new ArrayList<>(bearings.ties().stream().map(Tie::time).toList());
    accepted.forEach(loop -> times.addAll(List.of(loop.earlier(), loop.later())));
    Set<Long> revisits = accepted.stream().map(Loop::later).collect(Collectors.toSet());
    backbone =
        new Backbone(graph, course, times, revisits, bearings.start(course.worldFromLidar()));
    accepted.forEach(
        loop -> graph.add(factorOf(loop), loop.tie().orElseThrow().information(), ROBUST));
    Variable<Pose> world = graph.addFixed(Manifold.POSE, Pose.IDENTITY);
    for (Tie tie : bearings.ties()) {
      graph.add(
          new PoseStep(world, backbone.nodeAt(tie.time()), tie.atlasFromLidar()),
          tie.information(),
          ROBUST);
    }
    add(bearings.anchors(), Math.max(LEAST_SHARED_METRES, bearings.sharedSigma()));
    solution = graph.solve(threads);
  }

  Trajectory worldFromLidar() {
    return backbone.corrected(solution.values());
  }

  /** Whether the course was bent by more than it can have drifted. */
  boolean isStrained() {
    double metres = course.worldFromLidar().distances()[course.worldFromLidar().size() - 1];
    return backbone.strain(solution.values()) > LEAST_STRAIN + STRAIN_PER_METRE * metres;
  }

  /** How well a typical pose is placed in the world: the median of some along the course. */
  Uncertainty uncertainty() {
    Trajectory path = course.worldFromLidar();
    return IntStream.range(0, SAMPLED_POSES)
        .mapToObj(i ->
            uncertaintyOf(
                backbone.nodeAt(path.time((2 * i + 1) * path.size() / (2 * SAMPLED_POSES)))))
        .sorted(Comparator.comparingDouble(Uncertainty::positionMetres))
        .toList()
        .get(SAMPLED_POSES / 2);
  }

  /** Whether the anchors span enough to say which way the course faces. */
  boolean hasHeading(List<Anchor> anchors) {
    return anchors.size() > 1
        && uncertaintyOf(backbone.nodeAt(anchors.get(anchors.size() / 2).time())).headingRadians()
            < MAX_HEADING_RADIANS;
  }

  private Uncertainty uncertaintyOf(Variable<Pose> node) {
    Vec3 up = solution.values().get(node).rotation().inverse().apply(Vec3.Z);
    return solution
        .covariance(node)
        .map(covariance -> {
          Mat3 shift = Blocks.get(covariance, 3, 3);
          double vertical = up.dot(shift.times(up));
          return new Uncertainty(
              Math.sqrt(shift.trace() - vertical),
              Math.sqrt(vertical),
              Math.sqrt(up.dot(Blocks.get(covariance, 0, 0).times(up))));
        })
        .orElse(Uncertainty.UNKNOWN);
  }

  private Factor factorOf(Loop loop) {
    return new PoseStep(
        backbone.nodeAt(loop.earlier()), backbone.nodeAt(loop.later()), loop.earlierFromLater());
  }

  private void add(List<Anchor> anchors, double sharedSigma) {
    Variable<double[]> shared = graph.add(Manifold.vector(3), new double[3]);
    graph.add(
        LinearFactor.zero(shared),
        Information.ofSigmas(sharedSigma, sharedSigma, 2 * sharedSigma),
        Loss.SQUARE);
    for (Anchor anchor : anchors) {
      Vec3 point = backbone.nodeFromWorld(anchor.time()).apply(anchor.on(course.worldFromLidar()));
      Vec3 sigma = anchor.sigma();
      graph.add(
          new PointAt(backbone.nodeAt(anchor.time()), point, anchor.inWorld(), shared),
          Information.ofSigmas(sigma.x(), sigma.y(), sigma.z()),
          Loss.SQUARE);
    }
  }
}
