package headland.core.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.cloud.Cloud;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KernelsTest {
  private final SplittableRandom random = new SplittableRandom(1);
  private final Kernels scalar = new ScalarKernels();
  private final Kernels vector = Kernels.fastest();

  @Test
  void vectorKernelsAreChosenWhenTheirModuleIsThere() {
    assertThat(vector).isInstanceOf(VectorKernels.class);
  }

  @Test
  void dotsAgreeAtEveryLength() {
    float[] a = values(100);
    float[] b = values(100);
    for (int count = 0; count <= a.length; count++) {
      double exact = IntStream.range(0, count).mapToDouble(i -> (double) a[i] * b[i]).sum();
      assertThat((double) scalar.dot(a, b, count)).isCloseTo(exact, within(1e-4));
      assertThat((double) vector.dot(a, b, count)).isCloseTo(exact, within(1e-4));
    }
  }

  @Test
  void dotKeepsItsBitsOnceCompiled() {
    float[] a = values(301);
    float[] b = values(301);
    assertThat(IntStream.range(0, 50_000).mapToDouble(_ -> vector.dot(a, b, 301)).distinct())
        .hasSize(1);
  }

  @Test
  void longRunEndsOnTheVectorKernels() {
    float[] a = values(1001);
    WarmingKernels warming = new WarmingKernels();
    assertThat(warming.dot(a, a, 1001)).isEqualTo(scalar.dot(a, a, 1001));
    IntStream.range(0, 10_000).forEach(_ -> warming.countScan());
    assertThat(warming.dot(a, a, 1001)).isEqualTo(vector.dot(a, a, 1001));
  }

  @Test
  void bothChooseThePointsBeyondTheirThresholds() {
    for (int size = 0; size < 100; size++) {
      Cloud cloud = new Cloud(size, values(size + 1), values(size), values(size), values(size));
      cloud.x()[size / 2] = Float.NaN;
      float[] thresholds = values(size + 3);
      int[] expected =
          IntStream.range(0, size)
              .filter(i -> cloud.point(i).dot(cloud.point(i)) > 4 * thresholds[3 + i])
              .toArray();
      for (Kernels kernels : new Kernels[] {scalar, vector}) {
        int[] chosen = new int[size];
        int count = kernels.beyond(cloud, thresholds, 3, 4, chosen);
        assertThat(Arrays.copyOf(chosen, count)).isEqualTo(expected);
      }
    }
  }

  private float[] values(int count) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextFloat(-1, 1);
    }
    return values;
  }
}
