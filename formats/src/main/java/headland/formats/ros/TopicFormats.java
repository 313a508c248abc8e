package headland.formats.ros;

import headland.core.recording.Topic.Sensor;
import headland.formats.ros.MessageLog.Encoding;
import org.jspecify.annotations.Nullable;

/** Every message type that is decoded. */
final class TopicFormats {
  private TopicFormats() {}

  /** The channel's format; null if it is only to be listed. */
  static @Nullable TopicFormat of(TopicSource source) {
    if (source.channel().encoding() == Encoding.OTHER) {
      return null;
    }
    return switch (source.channel().plainType()) {
      case "sensor_msgs/PointCloud2" -> new CloudTopicFormat(PointCloud2::read);
      case "livox_ros_driver/CustomMsg",
          "livox_ros_driver2/CustomMsg",
          "livox_interfaces/CustomMsg",
          "livox_interfaces2/CustomMsg" ->
          new CloudTopicFormat(LivoxCloud::read);
      case "velodyne_msgs/VelodyneScan" -> VelodyneFormat.of(source);
      case "ouster_ros/PacketMsg", "ouster_sensor_msgs/PacketMsg", "ouster_msgs/PacketMsg" ->
          OusterFormat.of(source);
      case "sensor_msgs/Imu" -> new ImuFormat();
      case "nav_msgs/Odometry" -> new OdometryFormat();
      case "sensor_msgs/NavSatFix" -> new GnssFormat();
      case "sensor_msgs/LaserScan" ->
          new StampedFormat(Sensor.PLANAR_LIDAR, SensorMessages::readPlanarScan);
      case "sensor_msgs/CompressedImage" ->
          new StampedFormat(Sensor.CAMERA, CameraMessages::readCompressed);
      case "sensor_msgs/Image" -> new StampedFormat(Sensor.CAMERA, CameraMessages::readRaw);
      case "sensor_msgs/CameraInfo" ->
          new StampedFormat(Sensor.CAMERA_INFO, CameraMessages::readInfo);
      case "apriltag_ros/AprilTagDetectionArray", "apriltag_msgs/AprilTagDetectionArray" ->
          new TagFormat();
      case "geometry_msgs/Twist" -> new BareFormat(Sensor.TWIST, MotionMessages::readTwist);
      case "geometry_msgs/TwistStamped" ->
          new StampedFormat(Sensor.TWIST, MotionMessages::readTwist);
      case "sensor_msgs/Joy" -> new StampedFormat(Sensor.JOYSTICK, MotionMessages::readJoystick);
      case "tf2_msgs/TFMessage", "tf/tfMessage" ->
          new BareFormat(Sensor.TRANSFORMS, MotionMessages::readTransforms);
      default -> null;
    };
  }
}
