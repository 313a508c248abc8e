package headland.core.kernel;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

final class VectorKernels implements Kernels {
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

  @Override
  public float dot(float[] a, float[] b, int count) {
    FloatVector sums = FloatVector.zero(SPECIES);
    int i = 0;
    for (; i < SPECIES.loopBound(count); i += SPECIES.length()) {
      sums =
          FloatVector.fromArray(SPECIES, a, i).mul(FloatVector.fromArray(SPECIES, b, i)).add(sums);
    }
    float sum = 0;
    for (float lane : sums.toArray()) sum += lane;
    for (; i < count; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  @Override
  public void multiply(float[] a, float[] b, float[] product, int count) {
    for (int i = 0; i < count; i++) {
      product[i] = a[i] * b[i];
    }
  }

  @Override
  public void addScaled(float[] a, float factor, float[] sum, int count) {
    for (int i = 0; i < count; i++) {
      sum[i] += factor * a[i];
    }
  }
}
