package headland.mapping.rigcheck;

/**
 * What the motion shows of one part of the rig.
 *
 * @param text a sentence or two for the user, without the last full stop
 */
public record Finding(Part part, Outcome outcome, String text) {
  /** What was checked. */
  public enum Part {
    /** A link that matters to several sensors. */
    TRANSFORMS,
    IMU,
    WHEELS,
    /** The robot's base, where there are no wheels to show it. */
    BASE
  }

  /** What follows from it. */
  public enum Outcome {
    AGREES,
    /** The robot moved too little to tell. */
    UNDECIDED,
    REPAIRED,
    /** It cannot be repaired: a sensor is then left out. */
    WRONG
  }

  public boolean isFault() {
    return outcome == Outcome.REPAIRED || outcome == Outcome.WRONG;
  }
}
