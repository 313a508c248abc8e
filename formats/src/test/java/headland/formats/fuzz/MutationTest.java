package headland.formats.fuzz;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The quick, repeatable part of fuzzing. */
class MutationTest {
  private static final int TRIALS = 400;
  private static final int[] EXTREMES = {0, 1, -1, Integer.MAX_VALUE, Integer.MIN_VALUE, 1 << 30};

  static Stream<Named<FuzzTarget>> targets() throws IOException, ReflectiveOperationException {
    return Fuzzing.targets().entrySet().stream().map(e -> Named.of(e.getKey(), e.getValue()));
  }

  @ParameterizedTest
  @MethodSource("targets")
  void damagedInputIsReadOrRefusedButNeverACrash(FuzzTarget target, @TempDir Path folder)
      throws IOException {
    List<byte[]> seeds = target.seeds(folder);
    Fuzzing fuzzing = new Fuzzing(target, folder);
    for (int i = 0; i < seeds.size(); i++) {
      assertThat(fuzzing.accepts(seeds.get(i))).as("seed %d is read", i).isTrue();
    }
    for (int trial = 0; trial < TRIALS; trial++) {
      byte[] input = mutated(seeds.get(trial % seeds.size()), new Random(31L * trial * trial));
      assertDoesNotThrow(() -> fuzzing.accepts(input), "trial " + trial);
    }
  }

  private static byte[] mutated(byte[] seed, Random random) {
    byte[] bytes = seed.clone();
    for (int left = 1 << random.nextInt(5); left > 0 && bytes.length > Integer.BYTES; left--) {
      // Half of the damage falls near the start, where the headers are.
      int reach = bytes.length - Integer.BYTES;
      int at = random.nextInt(random.nextBoolean() ? reach : Math.min(reach, 512));
      if (random.nextBoolean()) {
        bytes[at] = (byte) random.nextInt();
      } else {
        int extreme = EXTREMES[random.nextInt(EXTREMES.length)];
        ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).putInt(at, extreme);
      }
    }
    return random.nextInt(4) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length + 1)) : bytes;
  }
}
