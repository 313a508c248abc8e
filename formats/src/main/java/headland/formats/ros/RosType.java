package headland.formats.ros;

/** The ROS message types that Headland writes. */
public enum RosType {
  POINT_CLOUD("sensor_msgs/PointCloud2", "1158d486dd51d683ce2f1be655c3c181"),
  IMU("sensor_msgs/Imu", "6a62c6daae103f4ff57a132d6f95cec2"),
  ODOMETRY("nav_msgs/Odometry", "cd5e73d190d741a2f92e81eda573aca7"),
  NAV_SAT_FIX("sensor_msgs/NavSatFix", "2d3a8cd499b9b4a0249fb98fd05cfa48"),
  COMPRESSED_IMAGE("sensor_msgs/CompressedImage", "8f7a12909da2c9d3332d540a0977563f"),
  IMAGE("sensor_msgs/Image", "060021388200f6f0f447d0fcd9c64743"),
  CAMERA_INFO("sensor_msgs/CameraInfo", "c9a58c1b0b154e0e6da7578cb991d214"),
  TWIST("geometry_msgs/TwistStamped", "98d34b0043a2093cf9d9345ab6eef12e"),
  TRANSFORMS("tf2_msgs/TFMessage", "94810edda583a504dfda3829e70d7eec");

  private final String typeName;
  private final String md5;

  RosType(String typeName, String md5) {
    this.typeName = typeName;
    this.md5 = md5;
  }

  public String typeName() {
    return typeName;
  }

  /** The checksum by which ROS 1 tells versions of a type apart. */
  public String md5() {
    return md5;
  }

  /** The text that defines the type and those it contains, as a bag carries it. */
  public byte[] definition() {
    return Definition.bundled(typeName.substring(typeName.indexOf('/') + 1) + ".msg");
  }
}
