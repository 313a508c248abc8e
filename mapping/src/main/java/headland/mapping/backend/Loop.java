package headland.mapping.backend;

import headland.core.geometry.Pose;
import headland.mapping.atlas.Tie;
import java.util.Optional;

/**
 * Two times at which the robot seemed to be in one place.
 *
 * @param earlierFromLater the LiDAR's poses, as the scans put them
 * @param tie absent unless the scans were registered
 */
public record Loop(
    long earlier, long later, Pose earlierFromLater, Outcome outcome, Optional<Tie> tie) {

  /** Accepted, or the first test that was failed. */
  public enum Outcome {
    ACCEPTED,

    /** Another row, bay or direction matched about as well. */
    AMBIGUOUS,

    /** It would move the robot further than the odometry can have drifted. */
    BEYOND_DRIFT,

    /** The scans did not register. */
    POOR_FIT,

    /** It contradicts the other loops. */
    INCONSISTENT
  }

  public boolean isAccepted() {
    return outcome == Outcome.ACCEPTED;
  }

  Loop inconsistent() {
    return new Loop(earlier, later, earlierFromLater, Outcome.INCONSISTENT, tie);
  }
}
