package headland.core.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class WorkersTest {
  @Test
  void everyStepRunsOnceBeforeTheLoopReturns() {
    int[] runs = new int[7];
    try (Workers workers = new Workers(3)) {
      for (int loop = 1; loop <= 2000; loop++) {
        workers.forEach(runs.length, i -> runs[i]++);
        assertThat(runs).containsOnly(loop);
      }
    }
  }

  @Test
  void failureReachesTheCaller() {
    int[] tooShort = new int[3];
    try (Workers workers = new Workers(2)) {
      assertThatThrownBy(() -> workers.forEach(4, i -> tooShort[i]++))
          .isInstanceOf(ArrayIndexOutOfBoundsException.class);
    }
  }
}
