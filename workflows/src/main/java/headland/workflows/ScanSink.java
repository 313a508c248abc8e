package headland.workflows;

import headland.core.message.Scan;
import headland.mapping.odometry.TrackedScan;
import java.io.IOException;

/** Where the tracked scans of one pass go, in order, on the thread that reads the recording. */
interface ScanSink {
  void add(TrackedScan scan);

  /** Hears of each whole scan, a little before it comes back tracked. */
  default void expect(Scan scan) {}

  /** Makes the sink for each pass. A pass that is dropped leaves nothing behind. */
  @FunctionalInterface
  interface Maker<S extends ScanSink> {
    S forPass(ChosenSensors sensors) throws IOException;
  }
}
