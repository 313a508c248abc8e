package headland.mapping.recognition;

import java.util.List;

/**
 * How a recogniser did on some queries, all of which had a true match.
 *
 * @param ranks for each query, the position from one of the first right answer; zero if none was
 */
public record Recall(List<Integer> ranks) {
  public Recall {
    ranks = List.copyOf(ranks);
  }

  public int queries() {
    return ranks.size();
  }

  /** The share with a right answer among the first {@code k}; NaN without queries. */
  public double at(int k) {
    return (double) ranks.stream().filter(rank -> rank >= 1 && rank <= k).count() / queries();
  }
}
