package headland.workflows;

import headland.core.Warnings;
import headland.core.clock.RetimedRecording;
import headland.core.time.TimeSpan;
import headland.mapping.odometry.ScanQuality;
import headland.mapping.rigcheck.Finding;
import headland.mapping.rigcheck.RigVerdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Tracks a recording until its sensors agree. A sound one is read once. At a sign of a fault the
 * pass is dropped, the rig is measured with the LiDAR alone, and tracking starts again.
 */
final class Attempts<S extends ScanSink> {
  private static final int WEAK_SCANS = 20;

  private static final Finding IMU_BEYOND_REPAIR =
      new Finding(
          Finding.Part.IMU,
          Finding.Outcome.WRONG,
          "The IMU was left out: it disagreed with the LiDAR, and no other mounting or clock"
              + " offset put that right. Check its units, axes and clock");

  private final RetimedRecording recording;
  private final PassPlan plan;
  private final ScanSink.Maker<S> sinks;
  private final DoubleConsumer progress;
  private final Warnings warnings;

  /**
   * The pass that was kept.
   *
   * @param findings what the motion showed of the rig
   */
  record Result<S>(
      ChosenSensors sensors,
      Tracking tracking,
      S sink,
      List<Finding> findings,
      Warnings warnings) {}

  Attempts(
      RetimedRecording recording,
      PassPlan plan,
      ScanSink.Maker<S> sinks,
      DoubleConsumer progress,
      Warnings warnings) {
    this.recording = recording;
    this.plan = plan;
    this.sinks = sinks;
    this.progress = progress;
    this.warnings = warnings;
  }

  Result<S> run(ChosenSensors declared) throws IOException {
    Result<S> result = declared.lacksImuMounting() ? null : pass(declared, null);
    if (result == null) {
      result = asMeasured(declared, measure(declared));
    } else if (declared.imu().isPresent() && hasLongWeakness(result.tracking)) {
      RigVerdict verdict = measure(declared);
      result = verdict.findsFault() ? asMeasured(declared, verdict) : result;
    }
    warnings.addAll(result.warnings);
    result.findings.stream().filter(Finding::isFault).map(Finding::text).forEach(warnings::add);
    double learned = result.tracking.calibration().imuClockOffsetSeconds();
    ImuOffset.warn(result.sensors, learned, result.tracking.hasPointTimes(), recording, warnings);
    return result;
  }

  private RigVerdict measure(ChosenSensors declared) {
    TimeSpan window = plan.window().within(recording.span());
    return MotionProbe.of(recording, declared, window, plan.threads()).verdict();
  }

  private Result<S> asMeasured(ChosenSensors declared, RigVerdict verdict) throws IOException {
    ChosenSensors sensors = declared.after(verdict, recording);
    Result<S> result = pass(sensors, verdict.findings());
    if (result != null) {
      return result;
    }
    List<Finding> findings = new ArrayList<>(verdict.findings());
    findings.removeIf(finding -> finding.part() == Finding.Part.IMU);
    findings.add(IMU_BEYOND_REPAIR);
    return Objects.requireNonNull(pass(sensors.withoutImu(), findings));
  }

  /**
   * Tracks the whole recording, or returns null at a sign of a fault.
   *
   * @param measured what the motion has shown of the rig; null if it is as declared
   */
  private @Nullable Result<S> pass(ChosenSensors sensors, @Nullable List<Finding> measured)
      throws IOException {
    S sink = sinks.forPass(sensors);
    Warnings ofPass = new Warnings();
    RigWatch watch = new RigWatch(sensors, recording, measured);
    try (MapPass pass = new MapPass(sensors, plan, sink, watch, ofPass)) {
      return pass.run(recording, progress)
          .map(done -> new Result<>(sensors, done, sink, watch.findings(), ofPass))
          .orElse(null);
    }
  }

  /** The scene may be bare. Or a wrong IMU has smeared the map, which then cannot contradict it. */
  private static boolean hasLongWeakness(Tracking tracking) {
    int streak = 0;
    for (ScanQuality scan : tracking.qualities()) {
      streak = scan.status() == ScanQuality.Status.GOOD ? Math.max(0, streak - 1) : streak + 1;
      if (streak > WEAK_SCANS) {
        return true;
      }
    }
    return false;
  }
}
