package headland.core.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.graph.pose.PlanarStep;
import headland.core.graph.pose.PoseStep;
import headland.core.testing.Jacobians;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FactorGraphTest {
  private final FactorGraph graph = new FactorGraph();
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.01, 0.2, 1.5})
  void jacobiansOfStepsAreTheNumericalOnes(double size) {
    for (int i = 0; i < 20; i++) {
      Pose from = pose(2);
      Pose step = pose(2);
      Pose to = from.times(step).times(pose(size));
      assertJacobians(
          new PoseStep(graph.add(Manifold.POSE, from), graph.add(Manifold.POSE, to), step), 6);
      PlanarPose flat = PlanarPose.of(from);
      PlanarPose reached = flat.times(PlanarPose.of(step)).times(PlanarPose.of(pose(size)));
      assertJacobians(
          new PlanarStep(
              graph.add(Manifold.PLANAR_POSE, flat),
              graph.add(Manifold.PLANAR_POSE, reached),
              PlanarPose.of(step)),
          3);
    }
  }

  @ParameterizedTest
  @EnumSource(Loss.Kernel.class)
  void weightIsTheSlopeOfTheCost(Loss.Kernel kernel) {
    Loss loss = new Loss(kernel, 2);
    for (double squared : new double[] {1e-5, 1, 3.9, 4.1, 100}) {
      double slope = (loss.cost(squared + 1e-6) - loss.cost(squared - 1e-6)) / 1e-6;
      assertThat(loss.weight(squared)).isCloseTo(slope, within(1e-6));
    }
    assertThat(loss.weight(0)).isOne();
  }

  @Test
  void covarianceGrowsAlongChainAsItsNoiseAddsUp() {
    List<Variable<PlanarPose>> poses = new ArrayList<>();
    poses.add(graph.addFixed(Manifold.PLANAR_POSE, new PlanarPose(0, 0, 0)));
    for (int i = 1; i <= 30; i++) {
      poses.add(graph.add(Manifold.PLANAR_POSE, new PlanarPose(i + random.nextGaussian(), 0, 0.1)));
      Factor step = new PlanarStep(poses.get(i - 1), poses.get(i), new PlanarPose(1, 0, 0));
      graph.add(step, Information.ofSigmas(0.1, 0.2, 0.01), Loss.SQUARE);
    }

    DMatrixRMaj joint = graph.solve(1).covariance(poses.get(10), poses.get(30)).orElseThrow();

    // Each turn swings the end by the length that is left.
    double swing = IntStream.range(0, 30).map(left -> left * left).sum() * 1e-4;
    assertThat(joint.get(3, 3)).isCloseTo(30 * 0.01, within(1e-6));
    assertThat(joint.get(4, 4)).isCloseTo(30 * 0.04 + swing, within(1e-6));
    assertThat(joint.get(0, 3)).isCloseTo(10 * 0.01, within(1e-6));
  }

  @Test
  void graphThatNothingHoldsIsSolvedButHasNoCovariance() {
    Variable<Pose> first = graph.add(Manifold.POSE, Pose.IDENTITY);
    Variable<Pose> second = graph.add(Manifold.POSE, pose(1));
    Variable<Vec3> unused = graph.add(Manifold.POINT, Vec3.X);
    graph.add(
        new PoseStep(first, second, pose(1)), Information.ofSigmas(1, 1, 1, 1, 1, 1), Loss.SQUARE);

    Solution solution = graph.solve(1);

    assertThat(solution.converged()).isTrue();
    assertThat(solution.cost()).isLessThan(1e-9);
    assertThat(solution.values().get(unused)).isEqualTo(Vec3.X);
    assertThat(solution.covariance(second)).isEmpty();
  }

  @Test
  void findsTheFloorOfRosenbrocksValley() {
    Variable<double[]> place = graph.add(Manifold.vector(2), new double[] {-1.2, 1});
    graph.add(new Valley(place), Information.ofSigmas(0.01, 1), Loss.SQUARE);

    assertThat(graph.solve(1).values().get(place))
        .containsExactly(new double[] {1, 1}, within(1e-4));
  }

  private record Valley(Variable<double[]> place) implements Factor {
    @Override
    public List<Variable<?>> variables() {
      return List.of(place);
    }

    @Override
    public void evaluate(Values values, double[] residual) {
      double[] at = values.get(place);
      residual[0] = at[1] - at[0] * at[0];
      residual[1] = 1 - at[0];
    }

    @Override
    public void differentiate(Values values, double[][] jacobians) {
      jacobians[0][0] = -2 * values.get(place)[0];
      jacobians[0][1] = 1;
      jacobians[0][2] = -1;
    }
  }

  private void assertJacobians(Factor factor, int rows) {
    Jacobians.assertNumerical(factor, graph.start(), rows);
  }

  private Pose pose(double size) {
    double[] numbers = random.doubles(6, -1, 1).toArray();
    return new Pose(
        Rotation.exp(Vec3.of(numbers, 0).times(size)), Vec3.of(numbers, 3).times(3 * size));
  }
}
