package headland.mapping.backend;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.graph.FactorGraph;
import headland.core.graph.LinearFactor;
import headland.core.graph.Manifold;
import headland.core.graph.Variable;
import headland.core.testing.Jacobians;
import java.util.List;
import org.junit.jupiter.api.Test;

class FactorsTest {
  @Test
  void jacobiansAreTheNumericalOnes() {
    FactorGraph graph = new FactorGraph();
    Variable<Pose> pose =
        graph.add(
            Manifold.POSE, new Pose(Rotation.fromRollPitchYaw(0.3, -0.8, 2), new Vec3(1, 2, 3)));
    Variable<double[]> offset = graph.add(Manifold.vector(3), new double[] {0.1, 0.2, -0.3});

    Jacobians.assertNumerical(new Upright(pose, new Vec3(0.6, 0, 0.8)), graph.start(), 2);
    Jacobians.assertNumerical(
        new PointAt(pose, new Vec3(2, -1, 0.5), Vec3.X, offset), graph.start(), 3);
    Jacobians.assertNumerical(
        new LinearFactor(List.of(offset), new double[][] {{1, 2, 3, 4, 5, 6}}, new double[] {7, 8}),
        graph.start(),
        2);
  }
}
