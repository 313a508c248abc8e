package headland.workflows;

import headland.core.Warnings;
import headland.core.clock.RetimedRecording;
import headland.core.time.Nanos;
import headland.report.map.Figures;

/** The offset between the IMU's clock and the LiDAR's, where only the motion can show it. */
final class ImuOffset {
  /** A lesser one is the sensors' ordinary latency. */
  private static final double NOTABLE_SECONDS = 0.02;

  /** The stamp of a scan without point times may be that of any moment of its sweep. */
  private static final double SWEEP_SECONDS = 0.1;

  private ImuOffset() {}

  /** Whether only record times relate the two clocks, which has been reported already. */
  static boolean isRough(ChosenSensors sensors, RetimedRecording recording) {
    return sensors
        .imu()
        .filter(imu -> recording.isApproximate(imu) || recording.isApproximate(sensors.lidar()))
        .isPresent();
  }

  /** Names a notable one. The odometry has {@code learned} so many seconds beyond the repair's. */
  static void warn(
      ChosenSensors sensors,
      double learned,
      boolean hasPointTimes,
      RetimedRecording recording,
      Warnings warnings) {
    double seconds = learned + Nanos.toSeconds(sensors.imuRepair().offsetNanos());
    double usual = NOTABLE_SECONDS + (hasPointTimes ? 0 : SWEEP_SECONDS);
    if (sensors.imu().isPresent() && Math.abs(seconds) > usual && !isRough(sensors, recording)) {
      warnings.add(
          Figures.format(
              "The motion shows a time offset: the clock of %s is %.0f ms %s that of %s. It was corrected",
              sensors.imu().get().name(),
              1000 * Math.abs(seconds),
              seconds > 0 ? "ahead of" : "behind",
              sensors.lidar().name()));
    }
  }
}
