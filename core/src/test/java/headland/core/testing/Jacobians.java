package headland.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.graph.Factor;
import headland.core.graph.Values;
import headland.core.graph.Variable;
import java.util.List;

/** Holds a factor's derivatives against central differences. */
public final class Jacobians {
  private Jacobians() {}

  public static void assertNumerical(Factor factor, Values values, int rows) {
    List<Variable<?>> variables = factor.variables();
    double[][] analytic =
        variables.stream()
            .map(one -> new double[rows * one.manifold().dimension()])
            .toArray(double[][]::new);
    factor.differentiate(values, analytic);
    for (int i = 0; i < analytic.length; i++) {
      int size = analytic[i].length / rows;
      for (int column = 0; column < size; column++) {
        double[][] residuals = new double[2][rows];
        for (int side = 0; side < 2; side++) {
          double[] step = new double[size];
          step[column] = side == 0 ? -1e-6 : 1e-6;
          factor.evaluate(values.plus(List.of(variables.get(i)), step), residuals[side]);
        }
        for (int row = 0; row < rows; row++) {
          assertThat(analytic[i][row * size + column])
              .isCloseTo((residuals[1][row] - residuals[0][row]) / 2e-6, within(1e-7));
        }
      }
    }
  }
}
