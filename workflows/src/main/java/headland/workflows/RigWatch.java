package headland.workflows;

import headland.core.clock.RetimedRecording;
import headland.core.time.Nanos;
import headland.mapping.odometry.Calibration;
import headland.mapping.odometry.Odometry;
import headland.mapping.rigcheck.Finding;
import headland.mapping.rigcheck.MotionLog;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows a pass, on the odometry's thread, for signs that a sensor is not as it was taken to be.
 */
final class RigWatch {
  /** The odometry follows an IMU's clock that is off by less. */
  private static final double MAX_OFFSET_SECONDS = 0.08;

  /** It corrects a mounting that is off by less. */
  private static final double MAX_MOUNT_RADIANS = 0.03;

  private final ChosenSensors sensors;
  private final RetimedRecording recording;
  private final boolean isMeasured;
  private final MotionLog log;
  private @Nullable List<Finding> findings;

  /** Once the rig {@code isMeasured}, only an IMU that the odometry cannot work with is a sign. */
  RigWatch(ChosenSensors sensors, RetimedRecording recording, boolean isMeasured) {
    this.sensors = sensors;
    this.recording = recording;
    this.isMeasured = isMeasured;
    log = new MotionLog(sensors.bodyFrom(sensors.lidar()));
  }

  /** Takes what the odometry was given, and what it gave. */
  MotionLog log() {
    return log;
  }

  /** To be asked after each scan, and once more when the recording {@code hasEnded}. */
  boolean objects(Odometry odometry, boolean hasEnded) {
    if (odometry.hasRejectedImu() || (!isMeasured && ImuOffset.isRough(sensors, recording))) {
      return true;
    } else if (findings != null || !(hasEnded || log.isFull())) {
      return false;
    }
    Calibration learned = odometry.calibration();
    double offset = learned.imuClockOffsetSeconds();
    findings = isMeasured ? List.of() : sensors.rigCheck().screen(log, Nanos.ofSeconds(offset));
    return Math.abs(offset) > MAX_OFFSET_SECONDS
        || learned.imuMountError().angle() > MAX_MOUNT_RADIANS
        || findings.stream().anyMatch(Finding::isFault);
  }

  List<Finding> findings() {
    return findings == null ? List.of() : findings;
  }
}
