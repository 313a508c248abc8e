package headland.simulation.polytunnel;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.rig.Rig;
import headland.simulation.Noise;
import headland.simulation.scene.Rod;
import java.util.List;

/** The robot's shape and its sensors' mounting, after HortiMulti's published calibration. */
final class Platform {
  static final String OUSTER = "os_sensor";
  static final String VELODYNE = "velodyne";
  static final String IMU = "imu_link";
  static final String ANTENNA = "gps_frame";

  /** What the calibration file says. */
  static final Rig DECLARED =
      new Rig(
          List.of(
              link(Rig.BASE_FRAME, OUSTER, new Vec3(0.268, 0, 0.94), 0, 0, 0),
              link(OUSTER, IMU, new Vec3(-0.0227, 0.0404, -0.0259), 0.0222, -0.0078, -0.0157),
              link(OUSTER, VELODYNE, new Vec3(0.1449, 0.0482, -0.2819), 0.0162, -0.0086, -0.0122),
              link(Rig.BASE_FRAME, ANTENNA, new Vec3(0.62, -0.11, 0.42), 0, 0, 0)));

  /** The chassis, the two uprights of the sensor tower and an aerial, in the base's frame. */
  static final List<Rod> BODY =
      List.of(
          part(new Vec3(-0.55, 0.12, 0.2), new Vec3(0.65, 0.12, 0.2), 0.18),
          part(new Vec3(-0.55, -0.12, 0.2), new Vec3(0.65, -0.12, 0.2), 0.18),
          part(new Vec3(0.2, 0.1, 0.3), new Vec3(0.2, 0.1, 0.78), 0.02),
          part(new Vec3(0.2, -0.1, 0.3), new Vec3(0.2, -0.1, 0.78), 0.02),
          part(new Vec3(-0.45, 0.2, 0.3), new Vec3(-0.45, 0.2, 0.85), 0.012));

  /** Standard deviations, on each axis, of each link's calibration error. */
  private static final double ANGLE_ERROR = Math.toRadians(0.2);

  private static final double POSITION_ERROR = 0.005;

  private Platform() {}

  /** Where the sensors really are. */
  static Rig asBuilt(Noise noise) {
    return new Rig(
        DECLARED.links().stream().map(link -> disturb(link, noise.fork(link.child()))).toList());
  }

  private static Rig.Link disturb(Rig.Link link, Noise noise) {
    Pose error =
        new Pose(
            Rotation.exp(noise.gaussianVector(0).times(ANGLE_ERROR)),
            noise.gaussianVector(1).times(POSITION_ERROR));
    return new Rig.Link(link.parent(), link.child(), link.parentFromChild().times(error));
  }

  private static Rig.Link link(
      String parent, String child, Vec3 position, double roll, double pitch, double yaw) {
    return new Rig.Link(
        parent, child, new Pose(Rotation.fromRollPitchYaw(roll, pitch, yaw), position));
  }

  private static Rod part(Vec3 from, Vec3 to, double radius) {
    return new Rod(from, to, radius, Hoops.STEEL_REFLECTANCE);
  }
}
