package headland.workflows;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geometry.StampedPose;
import headland.core.message.GnssFix;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.mapping.odometry.Odometry;
import headland.mapping.odometry.ScanQuality;
import headland.mapping.odometry.TrackedScan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One pass over a recording, in three stages: read, track, and hand to a sink. With several threads
 * the caller's reads and feeds the sink, and the others track. Each stage sees the same items in
 * the same order either way.
 */
final class MapPass implements AutoCloseable {
  /** Handing over every IMU sample singly would cost more than using it. */
  private static final int BATCH_SCANS = 3;

  private static final int BATCH_ENTRIES = 1000;

  private final ChosenSensors sensors;
  private final PassPlan plan;
  private final ScanSink sink;
  private final RigWatch watch;
  private final Odometry odometry;
  private final Relay<List<Entry>> tracking;
  private final Queue<TrackedScan> tracked = new ConcurrentLinkedQueue<>();
  private final Map<Topic, SensorLog> logs = new HashMap<>();
  private final List<StampedPose> poses = new ArrayList<>();
  private final List<ScanQuality> qualities = new ArrayList<>();
  private final List<GnssFix> fixes = new ArrayList<>();
  private boolean hasPoints;
  private long odometryNanos;
  private boolean hasPointTimes;
  private volatile boolean isDropped;

  MapPass(ChosenSensors sensors, PassPlan plan, ScanSink sink, RigWatch watch, Warnings warnings) {
    this.watch = watch;
    this.sensors = sensors;
    this.plan = plan;
    this.sink = sink;
    odometry =
        new Odometry(sensors.mounting(), plan.guide(), Math.max(1, plan.threads() - 1), warnings);
    tracking = new Relay<>("headland-odometry", plan.threads() > 1, this::track);
  }

  /** Empty if the watch objected. */
  Optional<Tracking> run(Recording recording, DoubleConsumer progress) {
    read(recording, progress);
    tracking.flush();
    timed(odometry::finish);
    if (isDropped || watch.objects(odometry, true)) {
      return Optional.empty();
    }
    handOver();
    if (!hasPoints) {
      throw new InputException(
          "%s has no scan on %s with enough points from 1 to 200 m away to begin a map. Check the points' units, and any --from, --to and --lidar."
              .formatted(recording.name(), sensors.lidar().name()));
    }
    return Optional.of(
        new Tracking(
            poses,
            qualities,
            odometry.calibration(),
            topics().stream().map(topic -> log(topic).health()).toList(),
            hasPointTimes,
            log(sensors.lidar()).sensorTime(recording.span().start()),
            Nanos.toSeconds(odometryNanos),
            fixes));
  }

  @Override
  public void close() {
    tracking.close();
    odometry.close();
  }

  private void read(Recording recording, DoubleConsumer progress) {
    TimeSpan window = plan.window().within(recording.span());
    // On one thread, a scan is best used while it is still in the processor's cache.
    int batchScans = plan.threads() > 1 ? BATCH_SCANS : 1;
    List<Entry> batch = new ArrayList<>();
    int scans = 0;
    try (EntryReader reader = recording.read(Set.copyOf(topics()), window)) {
      for (Entry read; !isDropped && (read = reader.next()) != null; ) {
        Entry entry = sensors.repaired(read);
        if (entry.message() instanceof Scan scan) {
          hasPointTimes |= scan.hasPointTimes();
          sink.expect(scan);
          scans++;
        }
        log(entry.topic()).add(entry);
        if (entry.message() instanceof GnssFix fix) {
          fixes.add(fix);
          continue;
        }
        batch.add(entry);

        if (scans == batchScans || batch.size() == BATCH_ENTRIES) {
          tracking.accept(batch);
          handOver();
          batch = new ArrayList<>();
          scans = 0;
          long length = Math.max(1, window.end() - window.start());
          progress.accept((double) (entry.recordTime() - window.start()) / length);
        }
      }
    }
    tracking.accept(batch);
  }

  private void track(List<Entry> batch) {
    for (Entry entry : batch) {
      watch.log().add(entry.message());
      timed(() -> odometry.accept(entry.message()));
    }
  }

  private void timed(Supplier<List<TrackedScan>> step) {
    long start = System.nanoTime();
    List<TrackedScan> scans = step.get();
    odometryNanos += System.nanoTime() - start;
    tracked.addAll(scans);
    scans.forEach(watch.log()::add);
    if (!scans.isEmpty() && watch.objects(odometry, false)) {
      isDropped = true;
    }
  }

  private void handOver() {
    for (TrackedScan scan = tracked.poll(); scan != null; scan = tracked.poll()) {
      poses.add(new StampedPose(scan.time(), scan.worldFromBody()));
      qualities.add(scan.quality());
      hasPoints |= scan.points().size() > 0;
      sink.add(scan);
    }
  }

  private List<Topic> topics() {
    return Stream.concat(sensors.topics().stream(), plan.gnss().stream()).toList();
  }

  private SensorLog log(Topic topic) {
    return logs.computeIfAbsent(topic, SensorLog::new);
  }
}
