package headland.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.geometry.Vec3;
import headland.core.message.Twist;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FrameMatcherTest {
  private final List<Long> frames = new ArrayList<>();
  private final List<Long> matched = new ArrayList<>();
  private final FrameMatcher matcher =
      new FrameMatcher(frames, (_, _, nearest) -> matched.add(nearest.time()));

  @Test
  void findsWhatASearchOfAllMessagesDoesHoweverTheyAreInterleaved() {
    Random random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      new FrameMatcherTest().matchAtRandom(random);
    }
  }

  @Test
  void aLongWaitForTheFirstFrameKeepsTheLatestMessages() {
    LongStream.range(0, 20_000).forEach(this::addMessage);
    frames.addAll(List.of(0L, 19_000L));
    matcher.match(true);

    assertThat(matched).containsExactly(20_000L - 4097, 19_000L);
  }

  private void matchAtRandom(Random random) {
    List<Long> frameTimes = times(random);
    List<Long> messageTimes = times(random);
    double frameShare = random.nextDouble();
    for (int next = 0; next < messageTimes.size() || frames.size() < frameTimes.size(); ) {
      if (next == messageTimes.size()
          || (frames.size() < frameTimes.size() && random.nextDouble() < frameShare)) {
        frames.add(frameTimes.get(frames.size()));
        matcher.match(false);
      } else {
        addMessage(messageTimes.get(next++));
      }
    }
    matcher.match(true);

    assertThat(matched)
        .isEqualTo(
            frameTimes.stream()
                .map(frame ->
                    Collections.min(
                        messageTimes, Comparator.comparingLong(time -> Math.abs(time - frame))))
                .toList());
  }

  private void addMessage(long time) {
    matcher.add(new Twist(time, Vec3.ZERO, Vec3.ZERO));
  }

  private static List<Long> times(Random random) {
    return random.longs(random.nextInt(1, 30), 0, 200).distinct().sorted().boxed().toList();
  }
}
