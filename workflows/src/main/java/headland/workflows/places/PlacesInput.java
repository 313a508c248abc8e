package headland.workflows.places;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The files of a drive.
 *
 * @param recording one file or folder, or the parts of a split one
 * @param truth a trajectory in any format that {@code eval} reads
 */
public record PlacesInput(List<Path> recording, Path truth, Optional<Path> rows) {
  boolean sharesOnlyTruthWith(PlacesInput other) {
    return truth.equals(other.truth) && !recording.equals(other.recording);
  }
}
