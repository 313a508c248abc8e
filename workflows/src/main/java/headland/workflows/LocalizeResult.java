package headland.workflows;

import headland.mapping.localization.Fix;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A run of localisation.
 *
 * @param fixes one for each scan
 * @param metresToFirst the path driven before the first pose; empty if there is none
 * @param document what its {@code run.json} holds
 */
public record LocalizeResult(
    List<Fix> fixes,
    OptionalDouble metresToFirst,
    List<String> warnings,
    Map<String, @Nullable Object> document) {
  public long count(Fix.State state) {
    return fixes.stream().filter(fix -> fix.state() == state).count();
  }
}
