package headland.core.registration;

import java.util.Arrays;

/** A counting sort, for grouping points by a small whole number. */
public final class Buckets {
  private Buckets() {}

  /**
   * Orders the indices below {@code count} by their bucket, keeping their order within each.
   *
   * @param starts receives where each bucket starts in {@code order}, then the count
   */
  public static void sort(int[] buckets, int count, int[] starts, int[] order) {
    Arrays.fill(starts, 0);
    for (int i = 0; i < count; i++) {
      starts[buckets[i] + 1]++;
    }
    for (int bucket = 1; bucket < starts.length; bucket++) {
      starts[bucket] += starts[bucket - 1];
    }
    int[] next = starts.clone();
    for (int i = 0; i < count; i++) {
      order[next[buckets[i]]++] = i;
    }
  }
}
