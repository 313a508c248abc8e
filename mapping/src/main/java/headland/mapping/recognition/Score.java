package headland.mapping.recognition;

import java.util.Map;
import java.util.Objects;

/**
 * One recogniser's results.
 *
 * @param scans how many keyframes a query may use
 * @param sameDirection by the protocol's main criterion, of the queries that have a true match
 *     which faces within a right angle of their own way
 * @param reversed of the others
 */
public record Score(
    String method,
    int scans,
    Map<Criterion, Recall> recalls,
    Recall sameDirection,
    Recall reversed) {
  /** For one of {@link Protocol#criteria}. */
  public Recall by(Criterion criterion) {
    return Objects.requireNonNull(recalls.get(criterion), "Not a criterion of the protocol");
  }
}
