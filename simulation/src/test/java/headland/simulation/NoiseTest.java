package headland.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NoiseTest {
  private final Noise noise = new Noise(5);

  @Test
  void gaussianValuesHaveTheMomentsOfTheNormalDistribution() {
    assertThat(mean(noise::gaussian)).isCloseTo(0, within(0.03));
    assertThat(mean(i -> Math.pow(noise.gaussian(i), 2))).isCloseTo(1, within(0.04));
    assertThat(mean(i -> Math.pow(noise.gaussian(i), 4))).isCloseTo(3, within(0.25));
  }

  @Test
  void theVarianceOfAWalkGrowsByAboutOneEachSecond() {
    for (double seconds : new double[] {3, 30, 300}) {
      double variance =
          mean(i -> Math.pow(noise.fork(i).walk(i + seconds) - noise.fork(i).walk(i), 2));
      assertThat(variance / seconds).isBetween(0.7, 1.3);
    }
  }

  private static double mean(IntToDoubleFunction sample) {
    return IntStream.range(0, 10_000).mapToDouble(sample).average().orElseThrow();
  }
}
