package headland.workflows;

import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.map.MapBuilder;
import headland.mapping.odometry.Calibration;
import headland.mapping.odometry.ScanQuality;
import headland.report.map.SensorHealth;
import java.util.List;

/**
 * What a pass over a recording gives, in the odometry's world, which is only roughly level.
 *
 * @param startTime the recording's start on the LiDAR's clock
 * @param map whose submaps wait to be merged
 */
record Tracking(
    List<StampedPose> poses,
    List<ScanQuality> qualities,
    Calibration calibration,
    List<SensorHealth> health,
    boolean hasPointTimes,
    long startTime,
    double odometrySeconds,
    MapBuilder map) {

  Trajectory levelTrajectory() {
    return new Trajectory(poses).map(new Pose(calibration.levelFromWorld(), Vec3.ZERO)::times);
  }

  /** The same poses, with what the odometry learned of the clocks added to their times. */
  Trajectory onImuClock(Trajectory trajectory) {
    long offset = Nanos.ofSeconds(calibration.imuClockOffsetSeconds());
    return new Trajectory(
        trajectory.poses().stream()
            .map(one -> new StampedPose(one.time() + offset, one.pose()))
            .toList());
  }

  List<ScanQuality> levelQualities() {
    return qualities.stream().map(scan -> scan.turned(calibration.levelFromWorld())).toList();
  }
}
