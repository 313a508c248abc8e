package headland.core.graph.pose;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.graph.Factor;
import headland.core.graph.Information;
import headland.core.graph.Values;
import headland.core.graph.Variable;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * A measured step from one pose to another. The residual is the logarithm of the step from where it
 * leads to where the second pose is: a turn, and then a shift.
 */
public record PoseStep(Variable<Pose> from, Variable<Pose> to, Pose measured) implements Factor {
  private static final int SIZE = 6;
  private static final int SHIFT = 3;

  /**
   * The information of a step that ends at {@code attitude}.
   *
   * @param covariance of a turn about the second pose and a shift, along the world's axes
   */
  public static Information information(DMatrixRMaj covariance, Rotation attitude) {
    DMatrixRMaj axes = new DMatrixRMaj(SIZE, SIZE);
    put(attitude.matrix(), Mat3.ZERO, axes.data);
    DMatrixRMaj own =
        CommonOps_DDRM.multTransA(axes, CommonOps_DDRM.mult(covariance, axes, null), null);
    CommonOps_DDRM.invert(own);
    return Information.of(own);
  }

  @Override
  public List<Variable<?>> variables() {
    return List.of(from, to);
  }

  @Override
  public void evaluate(Values values, double[] residual) {
    Pose error = measured.stepTo(step(values));
    Vec3 turn = error.rotation().log();
    Vec3 across = turn.cross(error.translation());
    Vec3 shift =
        error
            .translation()
            .minus(across.times(0.5))
            .plus(turn.cross(across).times(Logarithm.curve(turn.norm())));
    turn.put(residual, 0);
    shift.put(residual, SHIFT);
  }

  @Override
  public void differentiate(Values values, double[][] jacobians) {
    Pose step = step(values);
    Pose error = measured.stepTo(step);
    Vec3 turn = error.rotation().log();
    Mat3 skew = Mat3.skew(turn);
    // This is both the turn's derivative by a turn of the second pose, and the shift's by a shift.
    Mat3 direct =
        Mat3.IDENTITY
            .plus(skew.times(0.5))
            .plus(skew.times(skew).times(Logarithm.curve(turn.norm())));
    Mat3 crossed = shiftByTurn(turn, error.translation()).times(direct);
    put(direct, crossed, jacobians[1]);

    Mat3 back = step.rotation().inverse().matrix().times(-1);
    Mat3 directBack = direct.times(back);
    put(
        directBack,
        crossed.times(back).minus(directBack.times(Mat3.skew(step.translation()))),
        jacobians[0]);
  }

  private Pose step(Values values) {
    return values.get(from).stepTo(values.get(to));
  }

  /** The derivative of the logarithm's shift by its turn r, at a fixed translation t. */
  private static Mat3 shiftByTurn(Vec3 r, Vec3 t) {
    double c = Logarithm.curve(r.norm());
    Vec3 bent = r.cross(r.cross(t)).times(Logarithm.curveSlope(r.norm())).minus(t.times(2 * c));
    return Mat3.skew(t.times(0.5))
        .plus(Mat3.IDENTITY.times(c * r.dot(t)))
        .plus(Mat3.outer(r.times(c), t))
        .plus(Mat3.outer(bent, r));
  }

  private static void put(Mat3 diagonal, Mat3 below, double[] jacobian) {
    for (int row = 0; row < SHIFT; row++) {
      diagonal.row(row).put(jacobian, row * SIZE);
      below.row(row).put(jacobian, (SHIFT + row) * SIZE);
      diagonal.row(row).put(jacobian, (SHIFT + row) * SIZE + SHIFT);
    }
  }
}
