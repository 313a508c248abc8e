package headland.core.places;

import headland.core.geometry.Pose;

/**
 * A place, and where it truly is. For scoring and training: a recogniser gets the place alone.
 *
 * @param row its label, or {@link RowLabels#OUTSIDE}
 */
public record Keyframe(Place place, Pose truth, int row) {
  public double distanceTo(Keyframe other) {
    return truth.translation().distanceTo(other.truth.translation());
  }
}
