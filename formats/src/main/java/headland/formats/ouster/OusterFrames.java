package headland.formats.ouster;

/** The names of one sensor's frames. Those of Ouster's ROS driver have the prefix {@code os}. */
public record OusterFrames(String prefix) {
  /** On the base of the housing, facing forward. */
  public String sensor() {
    return prefix + "_sensor";
  }

  /** That of the points, which faces the connector. */
  public String lidar() {
    return prefix + "_lidar";
  }

  public String imu() {
    return prefix + "_imu";
  }
}
