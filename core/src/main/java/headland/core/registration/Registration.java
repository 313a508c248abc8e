package headland.core.registration;

import headland.core.concurrent.Workers;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.kernel.Kernels;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Finds the most likely pose of a scan on a map, given a prior: matches the points to voxels, takes
 * robust Gauss-Newton steps, and repeats with less slack until the pose has settled. Parts are
 * summed in order, so the result does not depend on the threads. Used by one thread at a time.
 */
public final class Registration {
  private static final int MAX_ROUNDS = 12;
  private static final int STEPS_PER_ROUND = 2;

  /** Points in one voxel share its error, so each counts for less than an independent reading. */
  private static final double WEIGHT = 0.2;

  /** A pose that moves its points less than this would match nearly all to the same voxels. */
  private static final double SETTLED_METRES = 0.02;

  private static final double SLACK_KEPT = 0.4;

  /** The range at which a turn is compared with a shift. */
  private static final double TYPICAL_RANGE = 6;

  /** Enough points for the rounds in which the pose is still loose. */
  private static final int LOOSE_POINTS = 1000;

  private final Kernels kernels;
  private final Workers workers;
  private final List<Part> workspaces = new ArrayList<>();

  private record Part(Rays rays, Visit visit, Constraints constraints) {}

  public Registration(Kernels kernels, Workers workers) {
    this.kernels = kernels;
    this.workers = workers;
  }

  /**
   * Registers a scan.
   *
   * @param start the values of the prior's unknowns to begin at
   * @param slack how far from the truth that may be
   * @param maxPoints about how many of the sample's points to use
   */
  public Alignment align(
      SurfelMap map,
      ScanSample sample,
      PosePrior prior,
      DMatrixRMaj start,
      Slack slack,
      int maxPoints) {
    while (workspaces.size() < sample.parts()) {
      workspaces.add(new Part(new Rays(), new Visit(), new Constraints(kernels)));
    }
    List<Part> parts = workspaces.subList(0, sample.parts());
    NormalEquations equations = new NormalEquations(prior);
    DMatrixRMaj unknowns = start;
    for (int round = 1; round <= MAX_ROUNDS; round++, slack = slack.times(SLACK_KEPT)) {
      boolean tight = slack.at(TYPICAL_RANGE) < SETTLED_METRES;
      int points = tight ? maxPoints : Math.min(maxPoints, LOOSE_POINTS);
      DMatrixRMaj matchedAt = unknowns;
      match(map, sample, prior, matchedAt, tight ? Slack.NONE : slack, points);
      for (int step = 0; step < STEPS_PER_ROUND; step++) {
        DMatrixRMaj since = CommonOps_DDRM.subtract(unknowns, matchedAt, null);
        workers.forEach(
            parts.size(), i -> parts.get(i).constraints.linearise(prior.step(i, since)));
        equations.clear();
        for (int i = 0; i < parts.size(); i++) {
          equations.add(i, parts.get(i).constraints, WEIGHT);
        }
        unknowns = equations.solve(unknowns);
      }
      DMatrixRMaj moved = CommonOps_DDRM.subtract(unknowns, matchedAt, null);
      if (tight
          && Slack.of(prior.step(parts.size() / 2, moved)).at(TYPICAL_RANGE) < SETTLED_METRES) {
        break;
      }
    }
    return summarise(parts, unknowns, equations);
  }

  /** Lets the map learn from the residuals of the last {@link #align}, which was of this sample. */
  public void teach(SurfelMap map, ScanSample sample) {
    for (Part part : workspaces.subList(0, sample.parts())) {
      part.constraints.teach(map.depthBias());
    }
  }

  private void match(
      SurfelMap map,
      ScanSample sample,
      PosePrior prior,
      DMatrixRMaj unknowns,
      Slack slack,
      int points) {
    int stride = Math.max(1, Math.round((float) sample.size() / points));
    int[] starts = sample.partStarts();
    workers.forEach(
        sample.parts(),
        i -> {
          Part part = workspaces.get(i);
          Pose pose = PosePrior.moved(prior.worldFromSensor(), prior.step(i, unknowns));
          part.rays.place(sample, starts[i], starts[i + 1], stride, pose);
          map.match(part.rays, part.visit, slack, part.constraints);
        });
  }

  private static Alignment summarise(
      List<Part> parts, DMatrixRMaj unknowns, NormalEquations equations) {
    double inliers = 0;
    int points = 0;
    Mat3 stable = Mat3.ZERO;
    DMatrixRMaj rigid = new DMatrixRMaj(6, 6);
    for (Part part : parts) {
      inliers += part.constraints.inliers();
      points += part.rays.size;
      stable = stable.plus(part.constraints.stableInformation());
      CommonOps_DDRM.addEquals(rigid, WEIGHT, part.constraints.hessian);
    }
    return new Alignment(
        unknowns,
        equations.information,
        equations.evidence,
        inliers / Math.max(points, 1),
        rigid,
        stable.times(WEIGHT));
  }
}
