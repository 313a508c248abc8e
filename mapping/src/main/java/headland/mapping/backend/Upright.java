package headland.mapping.backend;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.graph.Factor;
import headland.core.graph.Manifold;
import headland.core.graph.Values;
import headland.core.graph.Variable;
import java.util.List;

/** Says that a direction in a pose's frame points up. The residual is its lean along x and y. */
record Upright(Variable<Pose> pose, Vec3 up) implements Factor {
  @Override
  public List<Variable<?>> variables() {
    return List.of(pose);
  }

  @Override
  public void evaluate(Values values, double[] residual) {
    Vec3 lean = values.get(pose).rotation().apply(up);
    residual[0] = lean.x();
    residual[1] = lean.y();
  }

  @Override
  public void differentiate(Values values, double[][] jacobians) {
    Mat3 byTurn = values.get(pose).rotation().matrix().times(Mat3.skew(up.times(-1)));
    byTurn.row0().put(jacobians[0], 0);
    byTurn.row1().put(jacobians[0], Manifold.POSE.dimension());
  }
}
