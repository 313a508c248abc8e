package headland.learning;

import headland.core.InputException;
import headland.core.places.Keyframe;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Draws pairs of scans of one place. Each scan is an anchor, its partner the positive, and those of
 * other places in the batch its negatives: no scan is described only to be a negative.
 */
final class Batches {
  static final int SCANS = 32;
  static final int POINTS = 512;

  /** A positive is in the same row, and this near. */
  private static final double POSITIVE_METRES = 2;

  /** A negative is in another row or further than this, and so a wrong answer when scored. */
  private static final double NEGATIVE_METRES = 10;

  /** Keyframes that are this many apart come from different visits, and teach most. */
  private static final int REVISIT_KEYFRAMES = 10;

  private final List<Keyframe> keyframes;
  private final List<NetworkScan> scans;
  private final List<Integer> rows;
  private final int[][] positives;
  private final int[] anchors;
  private final SplittableRandom random;

  /**
   * Scan {@code i} and scan {@code i + SCANS / 2} are a pair.
   *
   * @param negatives one where two scans are of different places and else zero, row by row
   * @param classes of each scan's row, counted from zero
   */
  record Batch(float[] points, float[] negatives, int[] classes) {}

  Batches(List<Keyframe> keyframes, float radius, int seed) {
    this.keyframes = keyframes;
    scans = keyframes.stream().map(keyframe -> NetworkScan.of(keyframe.place(), radius)).toList();
    rows = keyframes.stream().map(Keyframe::row).distinct().toList();
    positives = IntStream.range(0, scans.size()).mapToObj(this::positives).toArray(int[][]::new);
    anchors = IntStream.range(0, scans.size()).filter(i -> positives[i].length > 0).toArray();
    random = new SplittableRandom(seed);
    if (IntStream.of(anchors).noneMatch(i -> areApart(anchors[0], i))) {
      throw new InputException(
          "The %d keyframes are too few to learn from: some must lie within %.0f m of each other, and some over %.0f m apart.\nGive a longer drive, and its truth in metres."
              .formatted(keyframes.size(), POSITIVE_METRES, NEGATIVE_METRES));
    }
  }

  int classes() {
    return rows.size();
  }

  Batch next() {
    int[] drawn = new int[SCANS];
    for (int i = 0; i < SCANS / 2; i++) {
      drawn[i] = oneOf(anchors);
      drawn[i + SCANS / 2] = oneOf(positives[drawn[i]]);
    }
    FloatBuffer points = FloatBuffer.allocate(3 * POINTS * SCANS);
    FloatBuffer negatives = FloatBuffer.allocate(SCANS * SCANS);
    for (int one : drawn) {
      scans.get(one).draw(POINTS, random, points);
      for (int other : drawn) {
        negatives.put(areApart(one, other) ? 1 : 0);
      }
    }
    int[] classes = IntStream.of(drawn).map(i -> rows.indexOf(keyframes.get(i).row())).toArray();
    return new Batch(points.array(), negatives.array(), classes);
  }

  private int oneOf(int[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private int[] positives(int anchor) {
    int[] near =
        IntStream.range(0, scans.size())
            .filter(i -> i != anchor && areWithin(POSITIVE_METRES, anchor, i))
            .toArray();
    int[] revisits =
        IntStream.of(near).filter(i -> Math.abs(i - anchor) >= REVISIT_KEYFRAMES).toArray();
    return revisits.length > 0 ? revisits : near;
  }

  private boolean areApart(int one, int other) {
    return !areWithin(NEGATIVE_METRES, one, other);
  }

  private boolean areWithin(double metres, int one, int other) {
    return keyframes.get(one).row() == keyframes.get(other).row()
        && keyframes.get(one).distanceTo(keyframes.get(other)) <= metres;
  }
}
