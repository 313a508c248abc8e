package headland.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(booleans = {false, true})
record RelayTest(boolean ownThread) {
  @Test
  void passesItemsInOrderOnTheThreadAskedFor() {
    Thread caller = Thread.currentThread();
    List<Integer> seen = new ArrayList<>();
    feed(item -> {
      assertThat(Thread.currentThread().equals(caller)).isNotEqualTo(ownThread);
      seen.add(item);
    });
    assertThat(seen).isEqualTo(IntStream.range(0, 1000).boxed().toList());
  }

  @Test
  void callerIsNeverFarAhead() {
    AtomicInteger consumed = new AtomicInteger();
    try (Relay<Integer> relay = new Relay<>("test", ownThread, _ -> consumed.incrementAndGet())) {
      for (int item = 0; item < 1000; item++) {
        relay.accept(item);
        assertThat(item - consumed.get()).isLessThan(4);
      }
    }
  }

  @Test
  void failureStopsTheConsumerAndReachesTheCallerUnwrapped() {
    InputException failure = new InputException("Bad.");
    List<Integer> seen = new ArrayList<>();
    Consumer<Integer> failing =
        item -> {
          seen.add(item);
          throw failure;
        };
    assertThatThrownBy(() -> feed(failing)).isSameAs(failure);
    assertThat(seen).containsExactly(0);
  }

  private void feed(Consumer<Integer> consumer) {
    try (Relay<Integer> relay = new Relay<>("test", ownThread, consumer)) {
      IntStream.range(0, 1000).boxed().forEach(relay);
      relay.flush();
    }
  }
}
