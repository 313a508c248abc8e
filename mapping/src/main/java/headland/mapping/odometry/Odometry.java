package headland.mapping.odometry;

import headland.core.Warnings;
import headland.core.concurrent.Workers;
import headland.core.geometry.*;
import headland.core.message.*;
import java.util.*;

/** LiDAR-inertial odometry, fed one message at a time. */
public final class Odometry implements AutoCloseable {
  private final Mounting mounting;
  private final Workers workers;
  private final SignalLog imu = new SignalLog();
  private final SignalLog wheels = new SignalLog();
  private final Sampler sampler = new Sampler();
  private final Deque<SlicedScan> waiting = new ArrayDeque<>();
  private final Tracker tracker;

  public Odometry(Mounting mounting, int threads, Warnings warnings) {
    this.mounting = mounting;
    workers = new Workers(threads);
    tracker = new Tracker(mounting, imu, wheels, workers);
  }

  /** Takes a message, and returns the scans that it allowed to be tracked: usually none or one. */
  public List<TrackedScan> accept(Message message) {
    switch (message) {
      case Scan scan -> waiting.add(sampler.sample(scan));
      case ImuSample s when mounting.bodyFromImu().isPresent() ->
          imu.add(new SignalLog.Reading(s.time(), s.angularVelocity(), s.acceleration()));
      default -> {}
    }
    return drain(false);
  }

  private List<TrackedScan> drain(boolean all) {
    List<TrackedScan> out = new ArrayList<>();
    while (!waiting.isEmpty()) {
      SlicedScan next = tracker.filter == null ? waiting.getLast() : waiting.getFirst();
      if (tracker.filter == null && waiting.size() < 2) break;
      if (!all
          && mounting.bodyFromImu().isPresent()
          && imu.latest() < next.time() + 50_000_000
          && waiting.size() < 10) break;
      SlicedScan scan = waiting.remove();
      out.add(
          tracker.filter == null ? tracker.start(scan, waiting.getFirst()) : tracker.track(scan));
      imu.dropBefore(scan.time() - 500_000_000);
    }
    return out;
  }

  /** Tracks the scans that still wait for IMU samples. */
  public List<TrackedScan> finish() {
    return drain(true);
  }

  public Calibration calibration() {
    State.Sensors s = tracker.filter.state.sensors();
    return new Calibration(
        Rotation.between(s.gravity().times(-1), Vec3.Z),
        s.clockOffset(),
        s.gyroBias(),
        s.accelBias(),
        s.wheelScale());
  }

  @Override
  public void close() {
    workers.close();
  }
}
