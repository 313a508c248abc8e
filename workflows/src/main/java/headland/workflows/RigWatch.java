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
  private final @Nullable List<Finding> measured;
  private final MotionLog log = new MotionLog();
  private @Nullable List<Finding> findings;

  /**
   * Once the rig has been {@code measured}, the only signs are that the odometry gives up the IMU,
   * or that it strays from a mounting that the motion could not confirm.
   */
  RigWatch(ChosenSensors sensors, RetimedRecording recording, @Nullable List<Finding> measured) {
    this.sensors = sensors;
    this.recording = recording;
    this.measured = measured;
  }

  /** Takes what the odometry was given, and what it gave. */
  MotionLog log() {
    return log;
  }

  /** To be asked after each scan, and once more when the recording {@code hasEnded}. */
  boolean objects(Odometry odometry, boolean hasEnded) {
    if (odometry.hasRejectedImu() || (measured == null && ImuOffset.isRough(sensors, recording))) {
      return true;
    } else if (findings != null || !(hasEnded || log.isFull())) {
      return false;
    }
    Calibration learned = odometry.calibration();
    double offset = learned.imuClockOffsetSeconds();
    findings =
        measured != null ? measured : sensors.rigCheck().screen(log, Nanos.ofSeconds(offset));
    boolean strays =
        Math.abs(offset) > MAX_OFFSET_SECONDS
            || learned.imuMountError().angle() > MAX_MOUNT_RADIANS;
    return measured != null
        ? strays
            && findings.stream()
                .anyMatch(one ->
                    one.part() == Finding.Part.IMU && one.outcome() == Finding.Outcome.UNDECIDED)
        : strays || findings.stream().anyMatch(Finding::isFault);
  }

  List<Finding> findings() {
    return findings == null ? List.of() : findings;
  }
}
