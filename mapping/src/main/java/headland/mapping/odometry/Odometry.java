package headland.mapping.odometry;

import headland.core.Warnings;
import headland.core.concurrent.Workers;
import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.kernel.WarmingKernels;
import headland.core.message.ImuSample;
import headland.core.message.Message;
import headland.core.message.Scan;
import headland.core.message.WheelSample;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
  /** A scan waits for IMU samples this far past its end, which leaves room for a clock offset. */
  private static final long IMU_LEAD_NANOS = 20_000_000;

  /** With this many scans waiting, the IMU is taken to have stopped. */
  private static final int MAX_WAITING = 20;

  /** At this many metres per second, no two scans can be the same unless the driver is stuck. */
  private static final double MOVING_SPEED = 0.1;

  private final WarmingKernels kernels = new WarmingKernels();
  private final BodyMask body = new BodyMask();
  private final Warnings warnings;
  private final Proprioception senses;
  private final Tracker.Setup setup;
  private final ScanQueue waiting;
  private @Nullable Tracker tracker;
  private @Nullable SlicedScan previous;
  private boolean hasRestarted;

  /**
   * Prepares to track.
   *
   * @param threads how many to use, the caller's among them
   * @param warnings receives what had to be left out
   */
  public Odometry(Mounting mounting, int threads, Warnings warnings) {
    this(mounting, Optional.empty(), threads, warnings);
  }

  /**
   * The same with a motion prior, which takes the place of the wheels.
   *
   * @param guide the body's path by another system, on the LiDAR's clock and in any world
   */
  public Odometry(Mounting mounting, Optional<Trajectory> guide, int threads, Warnings warnings) {
    this.warnings = warnings;
    senses = new Proprioception(mounting, guide, warnings);
    setup =
        new Tracker.Setup(
            mounting.bodyFromLidar(), senses, kernels, new Workers(threads), warnings);
    waiting = new ScanQueue(new Sampler(kernels, body, warnings), warnings);
  }

  /** Takes a message, and returns the scans that it allowed to be tracked: usually none or one. */
  public List<TrackedScan> accept(Message message) {
    switch (message) {
      case Scan scan -> {
        kernels.countScan();
        waiting.add(scan);
      }
      case ImuSample sample -> senses.add(sample);
      case WheelSample sample -> senses.add(sample);
      default -> {}
    }
    List<TrackedScan> tracked = new ArrayList<>();
    while (isNextReady()) {
      tracked.add(trackNext());
    }
    return tracked;
  }

  /** Tracks the scans that still wait for IMU samples. */
  public List<TrackedScan> finish() {
    waiting.end();
    List<TrackedScan> tracked = new ArrayList<>();
    while (waiting.size() > 0) {
      tracked.add(trackNext());
    }
    return tracked;
  }

  /** What has been learned about the sensors so far. */
  public Calibration calibration() {
    if (tracker == null) {
      return new Calibration(Rotation.IDENTITY, 0, Rotation.IDENTITY, Vec3.ZERO, Vec3.ZERO, 1);
    }
    State.Sensors sensors = tracker.state().sensors();
    return new Calibration(
        Rotation.between(sensors.gravity().times(-1), Vec3.Z),
        sensors.clockOffset(),
        senses.mountError(sensors.imuFromLidar()),
        sensors.gyroBias(),
        sensors.accelBias(),
        sensors.wheelScale());
  }

  /** Whether the IMU kept disagreeing with the LiDAR, and is no longer used. */
  public boolean hasRejectedImu() {
    return senses.hasRejectedImu();
  }

  @Override
  public void close() {
    setup.workers().close();
  }

  /** The first scan also waits for the second, which shows how fast the robot is moving. */
  private boolean isNextReady() {
    if (waiting.size() < (tracker == null ? 2 : 1)) {
      return false;
    }
    long needed =
        tracker == null ? waiting.second().time() : tracker.state().imuTime(waiting.first().time());
    return !senses.lagsBehind(needed + IMU_LEAD_NANOS) || waiting.size() > MAX_WAITING;
  }

  private TrackedScan trackNext() {
    SlicedScan next = waiting.second();
    ScanQueue.Item item = waiting.remove();
    SlicedScan scan = item.scan();
    SlicedScan before = previous;
    previous = scan;
    if (tracker == null || before == null) {
      tracker = new Tracker(setup, senses.firstGuess(scan.time(), next.time()), scan, next);
      return tracker.first();
    }
    // The map and the motion that a wrong IMU gave would only confirm each other: start again.
    boolean restart = senses.hasRejectedImu() && !hasRestarted;
    if (restart) {
      hasRestarted = true;
      tracker = new Tracker(setup, Start.afresh(tracker.state(), before.time()), before, scan);
    }
    if (item.isRepeat() && tracker.state().motion().velocity().norm() > MOVING_SPEED) {
      warnings.add("A scan repeated the one before it while the robot moved, and was not used");
      scan = scan.withoutPoints();
    }
    TrackedScan tracked = tracker.track(scan, restart || item.followsBreak());
    if (tracked.quality().status() == ScanQuality.Status.DOUBTFUL) {
      body.startAfresh();
    } else {
      body.learn(scan.sample(), tracked.lidarMidway().pose());
    }
    return tracked;
  }
}
