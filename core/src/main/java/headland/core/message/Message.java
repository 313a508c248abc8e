package headland.core.message;

/** One measurement by one sensor. */
public sealed interface Message permits Scan, ImuSample, WheelSample, GnssFix {
  /** When it was measured, in nanoseconds on the sensor's own clock. */
  long time();
}
