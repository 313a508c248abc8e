package headland.mapping.odometry;

import headland.core.Warnings;
import headland.core.message.Message;
import java.util.List;

/** LiDAR-inertial odometry, fed one message at a time. */
public final class Odometry implements AutoCloseable {
  public Odometry(Mounting mounting, int threads, Warnings warnings) {}

  /** Takes a message, and returns the scans that it allowed to be tracked: usually none or one. */
  public List<TrackedScan> accept(Message message) {
    throw new UnsupportedOperationException();
  }

  /** Tracks the scans that still wait for IMU samples. */
  public List<TrackedScan> finish() {
    throw new UnsupportedOperationException();
  }

  public Calibration calibration() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {}
}
