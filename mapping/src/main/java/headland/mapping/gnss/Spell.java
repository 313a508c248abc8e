package headland.mapping.gnss;

import headland.core.Median;
import headland.core.time.TimeSpan;
import java.util.List;

/**
 * Consecutive fixes that are right or wrong together.
 *
 * @param anchors their means over a few seconds each, with the deviations that they have earned
 * @param isSteady false where the error was seen to change, or there were too few to tell
 */
record Spell(TimeSpan span, int fixes, List<Anchor> anchors, boolean isSteady) {
  /** A receiver's error lasts about this long, so anchors within it count as one. */
  private static final double MEMORY_SECONDS = 30;

  /** And so do this many at least, however long a halt makes them. */
  private static final double FEWEST_TOGETHER = 10;

  /** The anchors, as if their errors were independent. */
  List<Anchor> independent() {
    double share =
        Math.sqrt(
            anchors.size()
                / Math.max(
                    1,
                    Math.min(span.seconds() / MEMORY_SECONDS, anchors.size() / FEWEST_TOGETHER)));
    return anchors.stream()
        .map(anchor -> anchor.withSigma(anchor.sigma().times(Math.max(1, share))))
        .toList();
  }

  /** The typical deviation along a level axis. */
  double sigma() {
    return Median.of(anchors.stream().mapToDouble(anchor -> anchor.sigma().x())).orElseThrow();
  }
}
