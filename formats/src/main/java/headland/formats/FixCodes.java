package headland.formats;

import headland.core.message.GnssFix.Status;

/** The numbers by which formats tell how a position was found. */
public final class FixCodes {
  private FixCodes() {}

  /**
   * The quality in a GGA sentence. Dead reckoning, a typed position and a simulation are no fixes.
   */
  public static Status ofGga(int quality) {
    return switch (quality) {
      case 1, 3 -> Status.AUTONOMOUS;
      case 2, 9 -> Status.SATELLITE_AUGMENTED;
      case 4 -> Status.RTK_FIXED;
      case 5 -> Status.RTK_FLOAT;
      default -> Status.NO_FIX;
    };
  }

  /** Any status of a NavSatFix from zero up is a fix, whatever a driver may mean by one over 2. */
  public static Status ofRos(int status) {
    return switch (status) {
      case 1 -> Status.SATELLITE_AUGMENTED;
      case 2 -> Status.GROUND_AUGMENTED;
      default -> status < 0 ? Status.NO_FIX : Status.AUTONOMOUS;
    };
  }
}
