package headland.core.kernel;

import headland.core.cloud.Cloud;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The kernels on the Vector API. Only this class needs its incubator module. */
final class VectorKernels implements Kernels {
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

  @Override
  public float dot(float[] a, float[] b, int count) {
    int whole = SPECIES.loopBound(count);
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int i = 0; i < whole; i += SPECIES.length()) {
      sums = load(a, i).mul(load(b, i)).add(sums);
    }
    // reduceLanes would add the lanes in an order that changes once the method is compiled.
    float sum = ScalarKernels.dot(a, b, whole, count);
    for (float lane : sums.toArray()) {
      sum += lane;
    }
    return sum;
  }

  @Override
  public int beyond(Cloud cloud, float[] thresholds, int offset, float scale, int[] chosen) {
    int whole = SPECIES.loopBound(cloud.size());
    int count = 0;
    for (int i = 0; i < whole; i += SPECIES.length()) {
      FloatVector x = load(cloud.x(), i);
      FloatVector y = load(cloud.y(), i);
      FloatVector z = load(cloud.z(), i);
      long lanes =
          x.mul(x)
              .add(y.mul(y))
              .add(z.mul(z))
              .compare(VectorOperators.GT, load(thresholds, offset + i).mul(scale))
              .toLong();
      for (; lanes != 0; lanes &= lanes - 1) {
        chosen[count++] = i + Long.numberOfTrailingZeros(lanes);
      }
    }
    return ScalarKernels.beyond(cloud, whole, thresholds, offset, scale, chosen, count);
  }

  private static FloatVector load(float[] values, int index) {
    return FloatVector.fromArray(SPECIES, values, index);
  }
}
