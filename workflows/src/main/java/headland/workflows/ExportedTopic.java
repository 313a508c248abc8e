package headland.workflows;

import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import java.util.Locale;

/**
 * A topic and its place in an export. That is named by kind and number, and never by anything that
 * the recording says.
 *
 * @param number among the exported topics of its kind, from zero
 */
public record ExportedTopic(Topic topic, int number) {
  /** Such as {@code velodyne}, {@code image_0}, {@code imu} or {@code imu_1}. */
  public String name() {
    if (topic.sensor() == Sensor.CAMERA) {
      return "image_" + number;
    }
    String stem = topic.sensor() == Sensor.LIDAR ? "velodyne" : TopicSelection.kind(topic);
    return number == 0 ? stem : stem + "_" + number;
  }

  /** The folder of its files, or its log. */
  public String path() {
    return hasFiles() ? name() : "logs/" + name() + ".csv";
  }

  /** Whether each message is a file of its own. */
  public boolean hasFiles() {
    return topic.sensor() == Sensor.LIDAR || topic.sensor() == Sensor.CAMERA;
  }

  /** Whether each message is one row, which can stand for a frame. */
  boolean hasMatchedLog() {
    return !hasFiles() && topic.sensor() != Sensor.TAGS && topic.sensor() != Sensor.TRANSFORMS;
  }

  String matchedLog() {
    return "matched/" + name() + ".csv";
  }

  String file(int frame, String extension) {
    return String.format(Locale.ROOT, "%s/%06d.%s", name(), frame, extension);
  }
}
