package headland.mapping.odometry;

import headland.core.Warnings;
import headland.core.concurrent.Workers;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.kernel.Kernels;
import headland.core.message.GnssFix;
import headland.core.message.ImuSample;
import headland.core.message.Message;
import headland.core.message.Scan;
import headland.core.message.WheelSample;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * LiDAR-inertial odometry, fed one message at a time from one thread. It works without the IMU and
 * without the wheels, and has nothing to tune.
 *
 * <p>Each sensor's messages must come in order of time, on clocks that agree to within some tens of
 * milliseconds. The sensors may lag each other by up to a second. The result depends on the
 * messages and their order, and not on the number of threads.
 */
public final class Odometry implements AutoCloseable {
  /** The points kept from each scan. More buy little accuracy. */
  private static final int POINTS = 4000;

  /** The first map is made of a single scan, and needs more. */
  private static final int FIRST_POINTS = 16000;

  /** A scan with fewer cannot start the map. */
  private static final int MIN_FIRST_POINTS = 100;

  /** A scan waits for IMU samples this far past its end, which leaves room for a clock offset. */
  private static final long IMU_LEAD_NANOS = 20_000_000;

  /** With this many scans waiting, the IMU is taken to have stopped. */
  private static final int MAX_WAITING = 20;

  private final Mounting mounting;
  private final Warnings warnings;
  private final Workers workers;
  private final Kernels kernels = Kernels.fastest();
  private final Sampler sampler = new Sampler(kernels);
  private final Proprioception senses;
  private final Deque<SlicedScan> waiting = new ArrayDeque<>();
  private @Nullable Tracker tracker;
  private long lastScanTime = Long.MIN_VALUE;

  /**
   * Prepares to track.
   *
   * @param threads how many to use, the caller's among them
   * @param warnings receives what had to be left out
   */
  public Odometry(Mounting mounting, int threads, Warnings warnings) {
    this.mounting = mounting;
    this.warnings = warnings;
    workers = new Workers(threads);
    senses = new Proprioception(mounting, warnings);
  }

  /** Takes a message, and returns the scans that it allowed to be tracked: usually none or one. */
  public List<TrackedScan> accept(Message message) {
    switch (message) {
      case Scan scan -> add(scan);
      case ImuSample sample -> senses.add(sample);
      case WheelSample sample -> senses.add(sample);
      case GnssFix _ -> {}
    }
    List<TrackedScan> tracked = new ArrayList<>();
    while (isNextReady()) {
      tracked.add(trackNext());
    }
    return tracked;
  }

  /** Tracks the scans that still wait for IMU samples. */
  public List<TrackedScan> finish() {
    List<TrackedScan> tracked = new ArrayList<>();
    while (!waiting.isEmpty()) {
      tracked.add(trackNext());
    }
    return tracked;
  }

  /** What has been learned about the sensors so far. */
  public Calibration calibration() {
    if (tracker == null) {
      return new Calibration(Rotation.IDENTITY, 0, Vec3.ZERO, Vec3.ZERO, 1);
    }
    State.Sensors sensors = tracker.state().sensors();
    return new Calibration(
        Rotation.between(sensors.gravity().times(-1), Vec3.Z),
        sensors.clockOffset(),
        sensors.gyroBias(),
        sensors.accelBias(),
        sensors.wheelScale());
  }

  @Override
  public void close() {
    workers.close();
  }

  private void add(Scan scan) {
    if (scan.time() <= lastScanTime) {
      warnings.add("A scan was no later than the one before it, and was left out");
      return;
    }
    SlicedScan sampled =
        sampler.sample(scan, tracker == null && waiting.size() < 2 ? FIRST_POINTS : POINTS);
    if (tracker == null && sampled.sample().size() < MIN_FIRST_POINTS) {
      warnings.add("A scan at the start had too few points to begin a map, and was left out");
      return;
    }
    lastScanTime = scan.time();
    waiting.add(sampled);
  }

  /** The first scan also waits for the second, which shows how fast the robot is moving. */
  private boolean isNextReady() {
    if (waiting.size() < (tracker == null ? 2 : 1)) {
      return false;
    }
    long needed =
        tracker == null ? second().time() : tracker.state().imuTime(waiting.getFirst().time());
    return !senses.lagsBehind(needed + IMU_LEAD_NANOS) || waiting.size() > MAX_WAITING;
  }

  private TrackedScan trackNext() {
    if (tracker != null) {
      return tracker.track(waiting.remove());
    }
    SlicedScan next = second();
    tracker =
        new Tracker(waiting.remove(), next, mounting.bodyFromLidar(), senses, kernels, workers);
    return tracker.first();
  }

  /** The second waiting scan, or the first if it is alone. */
  private SlicedScan second() {
    return waiting.stream().skip(1).findFirst().orElse(waiting.getFirst());
  }
}
