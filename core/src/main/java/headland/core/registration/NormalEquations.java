package headland.core.registration;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** One Gauss-Newton step in the unknowns of a prior, summed over the parts of a scan. */
final class NormalEquations {
  private final PosePrior prior;
  private final DMatrixRMaj product;
  final DMatrixRMaj information;

  /** Minus the gradient while parts are added; after solving, as {@link Alignment} describes. */
  final DMatrixRMaj evidence;

  NormalEquations(PosePrior prior) {
    this.prior = prior;
    product = new DMatrixRMaj(6, prior.unknowns());
    information = new DMatrixRMaj(prior.unknowns(), prior.unknowns());
    evidence = new DMatrixRMaj(prior.unknowns(), 1);
  }

  void clear() {
    information.zero();
    evidence.zero();
  }

  void add(int part, Constraints constraints, double weight) {
    DMatrixRMaj jacobian = prior.jacobians().get(part);
    CommonOps_DDRM.mult(constraints.hessian, jacobian, product);
    CommonOps_DDRM.multAddTransA(weight, jacobian, product, information);
    CommonOps_DDRM.multAddTransA(-weight, jacobian, constraints.gradient, evidence);
  }

  /** The new unknowns, given those at which the parts were linearised. */
  DMatrixRMaj solve(DMatrixRMaj unknowns) {
    // (P^-1 + H) x = H x0 - g, written without the inverse of P, which may be singular.
    CommonOps_DDRM.multAdd(information, unknowns, evidence);
    DMatrixRMaj system = CommonOps_DDRM.identity(prior.unknowns());
    CommonOps_DDRM.multAdd(information, prior.covariance(), system);
    DMatrixRMaj solution = new DMatrixRMaj(prior.unknowns(), 1);
    CommonOps_DDRM.solve(system, evidence, solution);
    return CommonOps_DDRM.mult(prior.covariance(), solution, null);
  }
}
