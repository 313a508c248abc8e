package headland.mapping.odometry;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.registration.PosePrior;
import headland.core.time.Nanos;

/**
 * The filter's best estimate. It follows the IMU, or the LiDAR where there is none. The constants
 * say where each of its errors stands in the filter's vectors; attitude errors are turns about the
 * world's axes.
 */
record State(Motion motion, Sensors sensors) {
  static final int ATTITUDE = 0;
  static final int POSITION = 3;
  static final int VELOCITY = 6;
  static final int TURN_RATE = 9;
  static final int TURN_CHANGE = 12;

  /** The error of the map around the robot, as one scan sees it. It has no estimate to keep. */
  static final int MAP_ATTITUDE = 15;

  static final int MAP_POSITION = 18;
  static final int MOUNT = 21;
  static final int CLOCK = 24;
  static final int WARP = 25;
  static final int GYRO_BIAS = 28;
  static final int ACCEL_BIAS = 31;
  static final int GRAVITY = 34;
  static final int WHEEL_SCALE = 37;
  static final int SIZE = 38;

  /**
   * What changes from moment to moment. All vectors are along the world's axes.
   *
   * @param time on the IMU's clock
   * @param turnChange the angular acceleration during one scan, used only without an IMU
   */
  record Motion(long time, Pose worldFromImu, Vec3 velocity, Vec3 turnRate, Vec3 turnChange) {
    Motion(long time, Pose worldFromImu, Vec3 velocity, Vec3 turnRate) {
      this(time, worldFromImu, velocity, turnRate, Vec3.ZERO);
    }
  }

  /** What changes slowly or never. The clock offset, in seconds, is the IMU's less the LiDAR's. */
  record Sensors(
      Pose imuFromLidar,
      double clockOffset,
      Warp warp,
      Vec3 gyroBias,
      Vec3 accelBias,
      Vec3 gravity,
      double wheelScale) {}

  long time() {
    return motion.time;
  }

  /** The IMU's time at a moment on the LiDAR's clock. */
  long imuTime(long lidarTime) {
    return lidarTime + Nanos.ofSeconds(sensors.clockOffset);
  }

  Pose worldFromLidar() {
    return motion.worldFromImu.times(sensors.imuFromLidar);
  }

  State with(Motion moved) {
    return new State(moved, sensors);
  }

  State plus(double[] error) {
    Pose mount = sensors.imuFromLidar;
    return new State(
        new Motion(
            motion.time,
            PosePrior.moved(motion.worldFromImu, error),
            motion.velocity.plus(Vec3.of(error, VELOCITY)),
            motion.turnRate.plus(Vec3.of(error, TURN_RATE)),
            motion.turnChange.plus(Vec3.of(error, TURN_CHANGE))),
        new Sensors(
            new Pose(
                Rotation.exp(Vec3.of(error, MOUNT)).times(mount.rotation()), mount.translation()),
            sensors.clockOffset + error[CLOCK],
            sensors.warp.plus(Vec3.of(error, WARP)),
            sensors.gyroBias.plus(Vec3.of(error, GYRO_BIAS)),
            sensors.accelBias.plus(Vec3.of(error, ACCEL_BIAS)),
            sensors.gravity.plus(Vec3.of(error, GRAVITY)),
            sensors.wheelScale + error[WHEEL_SCALE]));
  }
}
