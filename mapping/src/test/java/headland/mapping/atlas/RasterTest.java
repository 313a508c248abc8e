package headland.mapping.atlas;

import static headland.mapping.atlas.Raster.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RasterTest {
  @Test
  void correlatesAsTheSumOverCellsDoes() {
    Raster fixed = noise(1);
    Raster moved = noise(2);
    Raster surface = new Raster();

    surface.addCorrelation(spectrum(noise(1)), spectrum(noise(2)));
    surface.fromSpectrum();

    for (int[] shift : new int[][] {{0, 0}, {5, 0}, {0, 77}, {127, 31}}) {
      double sum = 0;
      for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
          int u = (x + shift[0]) % SIDE;
          int v = (y + shift[1]) % SIDE;
          sum +=
              fixed.real[v][u] * moved.real[y][x] + fixed.imaginary[v][u] * moved.imaginary[y][x];
        }
      }
      assertThat((double) surface.real[shift[1]][shift[0]] / (SIDE * SIDE))
          .isCloseTo(sum, within(0.01));
    }
  }

  @Test
  void putsWaveAtItsFrequency() {
    Raster wave = new Raster();
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
      int y = cell / SIDE;
      double phase = 2 * Math.PI * (3 * (cell % SIDE) - 20 * y) / SIDE;
      wave.real[y][cell % SIDE] = (float) Math.cos(phase);
      wave.imaginary[y][cell % SIDE] = (float) Math.sin(phase);
    }

    wave.toSpectrum();

    assertThat(
            IntStream.range(0, SIDE * SIDE)
                .filter(cell -> wave.power(cell / SIDE, cell % SIDE) > 1)
                .mapToObj(
                    cell -> List.of(Raster.frequency(cell / SIDE), Raster.frequency(cell % SIDE))))
        .containsExactly(List.of(3, -20));
  }

  private static Raster spectrum(Raster raster) {
    raster.toSpectrum();
    return raster;
  }

  private static Raster noise(int seed) {
    Random random = new Random(seed);
    Raster raster = new Raster();
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
      raster.real[cell / SIDE][cell % SIDE] = (float) random.nextGaussian();
      raster.imaginary[cell / SIDE][cell % SIDE] = (float) random.nextGaussian();
    }
    return raster;
  }
}
