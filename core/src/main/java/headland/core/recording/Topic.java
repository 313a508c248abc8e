package headland.core.recording;

/**
 * One stream of messages in a recording.
 *
 * @param type the message type as the recording names it
 * @param frame the frame that it measures in, without a leading slash: for wheels the child frame.
 *     Empty if it has none.
 * @param messages as stored: a bag of Ouster packets has many for each scan
 */
public record Topic(String name, String type, Sensor sensor, String frame, long messages) {
  /** What a topic's messages are decoded as. */
  public enum Sensor {
    /** {@code Scan}, whether stored as clouds or as a vendor's packets. */
    LIDAR,
    /** {@code ImuSample}. */
    IMU,
    /** {@code WheelSample}. */
    WHEELS,
    /** {@code GnssFix}. */
    GNSS,
    /** {@code Image}, raw or compressed. */
    CAMERA,
    /** {@code CameraInfo}. */
    CAMERA_INFO,
    /** {@code TagDetections}. */
    TAGS,
    /** {@code PlanarScan}. */
    PLANAR_LIDAR,
    /** {@code Twist}. */
    TWIST,
    /** {@code JoystickState}. */
    JOYSTICK,
    /** {@code Transforms}. */
    TRANSFORMS,
    /** Listed, but not decoded. */
    OTHER
  }
}
