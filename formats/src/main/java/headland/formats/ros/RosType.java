package headland.formats.ros;

import headland.core.recording.Topic.Sensor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;

/** The ROS message types that Headland reads and writes. */
public enum RosType {
  POINT_CLOUD("sensor_msgs/PointCloud2", "1158d486dd51d683ce2f1be655c3c181", Sensor.LIDAR),
  IMU("sensor_msgs/Imu", "6a62c6daae103f4ff57a132d6f95cec2", Sensor.IMU),
  ODOMETRY("nav_msgs/Odometry", "cd5e73d190d741a2f92e81eda573aca7", Sensor.WHEELS),
  NAV_SAT_FIX("sensor_msgs/NavSatFix", "2d3a8cd499b9b4a0249fb98fd05cfa48", Sensor.GNSS),
  TRANSFORMS("tf2_msgs/TFMessage", "94810edda583a504dfda3829e70d7eec", Sensor.OTHER);

  /** The same message as {@link #TRANSFORMS}, as it was called before tf2. */
  private static final String OLD_TRANSFORMS = "tf/tfMessage";

  private final String typeName;
  private final String md5;
  private final Sensor sensor;

  RosType(String typeName, String md5, Sensor sensor) {
    this.typeName = typeName;
    this.md5 = md5;
    this.sensor = sensor;
  }

  static Optional<RosType> named(String name) {
    for (RosType type : values()) {
      if (type.typeName.equals(name)) {
        return Optional.of(type);
      }
    }
    return name.equals(OLD_TRANSFORMS) ? Optional.of(TRANSFORMS) : Optional.empty();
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
    String resource = typeName.substring(typeName.indexOf('/') + 1) + ".msg";
    try (InputStream text = Objects.requireNonNull(RosType.class.getResourceAsStream(resource))) {
      return text.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Sensor sensor() {
    return sensor;
  }
}
