package headland.core;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Collects what a run repaired or assumed, to be said once each with a count. Thread-safe. */
public final class Warnings {
  // Sorted, so that the order does not depend on which thread spoke first.
  private final Map<String, Long> counts = new TreeMap<>();

  /** Notes a sentence, given without its full stop. Repeats of the same text are counted. */
  public synchronized void add(String text) {
    counts.merge(text, 1L, Long::sum);
  }

  /** Each distinct warning as a sentence, with its count if it was noted more than once. */
  public synchronized List<String> lines() {
    return counts.entrySet().stream()
        .map(e -> e.getKey() + (e.getValue() > 1 ? " (" + e.getValue() + " times)." : "."))
        .toList();
  }
}
