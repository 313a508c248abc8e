package headland.workflows;

import headland.core.time.TimeWindow;

/**
 * What a user may choose about an inspection.
 *
 * @param full whether to read every message, and not only a sample
 */
public record InspectSettings(SensorOptions sensors, TimeWindow window, boolean full, int threads) {
  /** A sample of the whole recording, with the sensors that are found. */
  public static final InspectSettings DEFAULT =
      new InspectSettings(
          SensorOptions.AUTOMATIC, TimeWindow.ALL, false, MapSettings.DEFAULT.threads());

  public InspectSettings inFull() {
    return new InspectSettings(sensors, window, true, threads);
  }
}
