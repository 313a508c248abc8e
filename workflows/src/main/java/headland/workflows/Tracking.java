package headland.workflows;

import headland.core.clock.RetimedRecording;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.recording.Topic;
import headland.core.time.Nanos;
import headland.mapping.odometry.Calibration;
import headland.mapping.odometry.Course;
import headland.mapping.odometry.ScanQuality;
import headland.report.map.SensorHealth;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/**
 * What a pass over a recording gives, in the odometry's world, which is only roughly level.
 *
 * @param startTime the recording's start on the LiDAR's clock
 * @param fixes of the recording's own receiver
 */
record Tracking(
    List<StampedPose> poses,
    List<ScanQuality> qualities,
    Calibration calibration,
    List<SensorHealth> health,
    boolean hasPointTimes,
    long startTime,
    double odometrySeconds,
    List<GnssFix> fixes) {

  Trajectory levelTrajectory() {
    return new Trajectory(poses).map(new Pose(calibration.levelFromWorld(), Vec3.ZERO)::times);
  }

  /** The times of the results. A LiDAR without stamps has no clock to keep, and takes the IMU's. */
  LongUnaryOperator clock(RetimedRecording recording, Topic lidar) {
    long offset =
        recording.hasNoStamps(lidar) ? Nanos.ofSeconds(calibration.imuClockOffsetSeconds()) : 0;
    return time -> time + offset;
  }

  Course course(Pose bodyFromLidar) {
    Trajectory level = levelTrajectory();
    return new Course(level.map(pose -> pose.times(bodyFromLidar)), qualitiesAlong(level));
  }

  /** The qualities in the world of a corrected trajectory of the same scans. */
  List<ScanQuality> qualitiesAlong(Trajectory corrected) {
    return IntStream.range(0, poses.size())
        .mapToObj(i ->
            qualities
                .get(i)
                .turned(
                    corrected.pose(i).rotation().times(poses.get(i).pose().rotation().inverse())))
        .toList();
  }
}
