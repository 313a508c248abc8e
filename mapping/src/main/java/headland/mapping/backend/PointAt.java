package headland.mapping.backend;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.graph.Factor;
import headland.core.graph.Values;
import headland.core.graph.Variable;
import java.util.List;

/** Says where a point of a pose's frame is in the world, but for an offset that others share. */
record PointAt(Variable<Pose> pose, Vec3 point, Vec3 target, Variable<double[]> offset)
    implements Factor {
  @Override
  public List<Variable<?>> variables() {
    return List.of(pose, offset);
  }

  @Override
  public void evaluate(Values values, double[] residual) {
    values
        .get(pose)
        .apply(point)
        .plus(Vec3.of(values.get(offset), 0))
        .minus(target)
        .put(residual, 0);
  }

  @Override
  public void differentiate(Values values, double[][] jacobians) {
    Mat3 byShift = values.get(pose).rotation().matrix();
    Mat3 byTurn = byShift.times(Mat3.skew(point.times(-1)));
    for (int row = 0; row < 3; row++) {
      byTurn.row(row).put(jacobians[0], 6 * row);
      byShift.row(row).put(jacobians[0], 6 * row + 3);
      jacobians[1][4 * row] = 1;
    }
  }
}
