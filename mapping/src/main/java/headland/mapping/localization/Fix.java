package headland.mapping.localization;

import headland.core.geometry.Pose;
import java.util.Optional;

/**
 * Where the robot was in the map at one scan, if that is known.
 *
 * @param time of the scan's last point, on the LiDAR's clock
 * @param mapFromBody present only when localised
 */
public record Fix(long time, State state, Optional<Pose> mapFromBody) {
  /** What is known of the robot's place. */
  public enum State {
    /** Nothing in the map looks like this, or not for long enough yet. */
    SEARCHING,

    /** Two rows, bays or directions are about equally likely. */
    AMBIGUOUS,
    LOCALISED
  }
}
