package headland.workflows;

import headland.core.geometry.Trajectory;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A mapping run whose files are in {@code folder}.
 *
 * @param document what its {@code run.json} holds
 */
public record MapResult(MapRun run, Path folder, Map<String, @Nullable Object> document) {
  public Trajectory trajectory() {
    return run.track().trajectory();
  }

  public Path report() {
    return folder.resolve(MapFiles.REPORT);
  }
}
