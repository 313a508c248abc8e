package headland.core;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Collects what a run repaired or assumed, to be said once each with a count. Thread-safe. */
public final class Warnings {
  // Sorted, so that the order does not depend on which thread spoke first.
  private final Map<String, Long> counts = new TreeMap<>();

  private final Map<String, Long> countsInPass = new HashMap<>();

  /** Notes a sentence, given without its full stop. Repeats of the same text are counted. */
  public synchronized void add(String text) {
    counts.merge(text, countsInPass.merge(text, 1L, Long::sum), Math::max);
  }

  /** Says that the input is read again: each warning keeps the count of the pass that had most. */
  public synchronized void beginPass() {
    countsInPass.clear();
  }

  /** Takes over the warnings of a step that is finished. */
  public synchronized void addAll(Warnings other) {
    other.counts.forEach((text, count) -> counts.merge(text, count, Math::max));
  }

  /** Each distinct warning as a sentence, with its count if it was noted more than once. */
  public synchronized List<String> lines() {
    return counts.entrySet().stream()
        .map(e -> e.getKey() + (e.getValue() > 1 ? " (" + e.getValue() + " times)." : "."))
        .toList();
  }
}
