package headland.mapping.odometry;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;

/** The filter's best estimate. The constants index its errors. */
record State(Motion motion, Sensors sensors) {
  static final int ATTITUDE = 0;
  static final int POSITION = 3;
  static final int VELOCITY = 6;
  static final int TURN_RATE = 9;
  static final int TURN_CHANGE = 12;
  static final int MAP_ATTITUDE = 15;
  static final int MAP_POSITION = 18;
  static final int MOUNT = 21;
  static final int CLOCK = 24;
  static final int GYRO_BIAS = 25;
  static final int ACCEL_BIAS = 28;
  static final int GRAVITY = 31;
  static final int WHEEL_SCALE = 34;
  static final int SIZE = 35;

  record Motion(long time, Pose worldFromImu, Vec3 velocity, Vec3 turnRate, Vec3 turnChange) {}

  record Sensors(
      Pose imuFromLidar,
      double clockOffset,
      Vec3 gyroBias,
      Vec3 accelBias,
      Vec3 gravity,
      double wheelScale) {}

  Pose worldFromLidar() {
    return motion.worldFromImu.times(sensors.imuFromLidar);
  }

  State with(Motion moved) {
    return new State(moved, sensors);
  }

  State plus(double[] error) {
    Pose pose = motion.worldFromImu;
    return new State(
        new Motion(
            motion.time,
            new Pose(
                Rotation.exp(Vec3.of(error, ATTITUDE)).times(pose.rotation()),
                pose.translation().plus(Vec3.of(error, POSITION))),
            motion.velocity.plus(Vec3.of(error, VELOCITY)),
            motion.turnRate.plus(Vec3.of(error, TURN_RATE)),
            motion.turnChange.plus(Vec3.of(error, TURN_CHANGE))),
        new Sensors(
            new Pose(
                Rotation.exp(Vec3.of(error, MOUNT)).times(sensors.imuFromLidar.rotation()),
                sensors.imuFromLidar.translation()),
            sensors.clockOffset + error[CLOCK],
            sensors.gyroBias.plus(Vec3.of(error, GYRO_BIAS)),
            sensors.accelBias.plus(Vec3.of(error, ACCEL_BIAS)),
            sensors.gravity.plus(Vec3.of(error, GRAVITY)),
            sensors.wheelScale + error[WHEEL_SCALE]));
  }
}
