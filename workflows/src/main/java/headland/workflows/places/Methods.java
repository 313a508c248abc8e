package headland.workflows.places;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Which recognisers to score.
 *
 * @param names empty for all that have what they need
 * @param model from {@code places train}
 * @param descriptors another program's, of the queries' recording
 * @param databaseDescriptors the same of the database, if that is another recording
 */
public record Methods(
    List<String> names,
    Optional<Path> model,
    Optional<Path> descriptors,
    Optional<Path> databaseDescriptors) {
  /** All that need no file. */
  public static final Methods DEFAULT =
      new Methods(List.of(), Optional.empty(), Optional.empty(), Optional.empty());

  public Methods withModel(Path file) {
    return new Methods(names, Optional.of(file), descriptors, databaseDescriptors);
  }
}
