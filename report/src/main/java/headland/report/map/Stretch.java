package headland.report.map;

/**
 * Consecutive scans whose poses deserve less trust.
 *
 * @param firstScan counted from zero, as is {@code lastScan}, which is included
 * @param fromSeconds after the recording's start, as is {@code toSeconds}
 * @param metres travelled within it
 */
public record Stretch(
    Kind kind,
    int firstScan,
    int lastScan,
    double fromSeconds,
    double toSeconds,
    double metres,
    double lowestFit,
    Direction weakest) {

  /** Why they deserve less. */
  public enum Kind {
    /** The LiDAR left a direction to the other sensors or the motion model. */
    WEAK,
    /** The poses may be wrong. */
    DOUBTFUL
  }

  /** The direction that the LiDAR held least, as the robot travelled. */
  public enum Direction {
    FORWARD,
    SIDEWAYS,
    VERTICAL
  }
}
