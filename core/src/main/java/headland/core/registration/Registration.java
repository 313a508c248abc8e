package headland.core.registration;

import headland.core.concurrent.Workers;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.kernel.Kernels;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Finds the most likely pose of a scan on a map, given a prior. Used by one thread at a time. */
public final class Registration {
  private static final int MAX_ROUNDS = 10;
  private static final int STEPS = 2;
  private static final double WEIGHT = 0.2;
  private static final double SETTLED = 0.02;
  private static final double SHRINK = 0.4;
  private static final double TYPICAL_RANGE = 10;
  public static long rounds;

  private final Kernels kernels;
  private final Workers workers;
  private final List<Constraints> parts = new ArrayList<>();

  public Registration(Kernels kernels, Workers workers) {
    this.kernels = kernels;
    this.workers = workers;
  }

  public Alignment align(
      SurfelMap map,
      ScanSample sample,
      PosePrior prior,
      DMatrixRMaj start,
      Slack slack,
      int stride) {
    while (parts.size() < sample.parts()) {
      parts.add(new Constraints(kernels));
    }
    DMatrixRMaj unknowns = start.copy();
    DMatrixRMaj information = new DMatrixRMaj(prior.unknowns(), prior.unknowns());
    DMatrixRMaj evidence = new DMatrixRMaj(prior.unknowns(), 1);
    for (int round = 0; round < MAX_ROUNDS; round++) {
      rounds++;
      DMatrixRMaj matchedAt = unknowns;
      boolean tight = slack.at(TYPICAL_RANGE) < SETTLED;
      Slack margin = tight ? Slack.NONE : slack;
      workers.forEach(
          sample.parts(),
          part -> {
            Pose pose = PosePrior.moved(prior.worldFromSensor(), prior.step(part, matchedAt));
            map.match(sample, part, stride, pose, margin, parts.get(part));
          });
      for (int step = 0; step < STEPS; step++) {
        unknowns = solve(prior, matchedAt, unknowns, information, evidence);
      }
      double[] moved =
          prior.step(sample.parts() / 2, CommonOps_DDRM.subtract(unknowns, matchedAt, null));
      double distance =
          new Slack(Vec3.of(moved, 3).norm(), Vec3.of(moved, 0).norm()).at(TYPICAL_RANGE);
      if (tight && distance < SETTLED) {
        break;
      }
      slack = slack.times(SHRINK);
    }
    double inliers = 0;
    int points = 0;
    Mat3 stable = Mat3.ZERO;
    for (Constraints part : parts.subList(0, sample.parts())) {
      inliers += part.inliers();
      points += part.points;
      stable = stable.plus(part.stableInformation());
    }
    return new Alignment(
        unknowns, information, evidence, inliers / Math.max(points, 1), stable.times(WEIGHT));
  }

  /** One Gauss-Newton step; leaves the scan's information in {@code information}. */
  private DMatrixRMaj solve(
      PosePrior prior,
      DMatrixRMaj matchedAt,
      DMatrixRMaj unknowns,
      DMatrixRMaj information,
      DMatrixRMaj gradient) {
    int n = prior.unknowns();
    DMatrixRMaj since = CommonOps_DDRM.subtract(unknowns, matchedAt, null);
    gradient.zero();
    information.zero();
    DMatrixRMaj equations = new DMatrixRMaj(6, 7);
    for (int part = 0; part < prior.jacobians().size(); part++) {
      parts.get(part).linearise(prior.step(part, since), equations.data);
      DMatrixRMaj jacobian = prior.jacobians().get(part);
      DMatrixRMaj h = CommonOps_DDRM.extract(equations, 0, 6, 0, 6);
      CommonOps_DDRM.multAddTransA(
          WEIGHT, jacobian, CommonOps_DDRM.mult(h, jacobian, null), information);
      CommonOps_DDRM.multAddTransA(
          -WEIGHT, jacobian, CommonOps_DDRM.extractColumn(equations, 6, null), gradient);
    }
    // (P^-1 + H) x = H x0 - g, written without the inverse of P, which may be singular.
    CommonOps_DDRM.multAdd(information, unknowns, gradient);
    DMatrixRMaj system = CommonOps_DDRM.identity(n);
    CommonOps_DDRM.multAdd(information, prior.covariance(), system);
    DMatrixRMaj solution = new DMatrixRMaj(n, 1);
    CommonOps_DDRM.solve(system, gradient, solution);
    return CommonOps_DDRM.mult(prior.covariance(), solution, null);
  }
}
