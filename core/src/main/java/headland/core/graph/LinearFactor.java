package headland.core.graph;

import java.util.List;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * A sum of vectors, each times its matrix, that should equal {@code target}.
 *
 * @param matrices one for each vector, row by row
 */
public record LinearFactor(List<Variable<double[]>> vectors, double[][] matrices, double[] target)
    implements Factor {
  /** Says that a vector of this size is near zero. */
  public static LinearFactor zero(Variable<double[]> vector) {
    int size = vector.manifold().dimension();
    return new LinearFactor(
        List.of(vector), new double[][] {CommonOps_DDRM.identity(size).data}, new double[size]);
  }

  @Override
  public List<Variable<?>> variables() {
    return List.copyOf(vectors);
  }

  @Override
  public void evaluate(Values values, double[] residual) {
    for (int row = 0; row < target.length; row++) {
      residual[row] = -target[row];
      for (int i = 0; i < matrices.length; i++) {
        double[] vector = values.get(vectors.get(i));
        for (int column = 0; column < vector.length; column++) {
          residual[row] += matrices[i][row * vector.length + column] * vector[column];
        }
      }
    }
  }

  @Override
  public void differentiate(Values values, double[][] jacobians) {
    for (int i = 0; i < matrices.length; i++) {
      System.arraycopy(matrices[i], 0, jacobians[i], 0, matrices[i].length);
    }
  }
}
