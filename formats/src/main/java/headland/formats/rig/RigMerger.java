package headland.formats.rig;

import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Joins a calibration file to a recording. The file beats TF, since it is measured and can be
 * corrected afterwards, while TF is often a drawing's nominal values.
 */
final class RigMerger {
  /** Ouster's LiDAR frame faces backwards, this far above the base of an OS0 or OS1. */
  private static final Pose OUSTER_SENSOR_FROM_LIDAR =
      new Pose(new Rotation(0, 0, 0, 1), new Vec3(0, 0, 0.03618));

  private final CalibrationFile file;
  private final List<Topic> topics;
  private final Warnings warnings;
  private Rig rig;

  private RigMerger(CalibrationFile file, Rig tf, List<Topic> topics, Warnings warnings) {
    this.file = file;
    this.topics = topics;
    this.warnings = warnings;
    this.rig = file.rig().orElse(lidarMounts(tf, topics)).orElse(tf);
  }

  /** When the file moves sensors against each other, the LiDAR is the one that keeps its place. */
  private static Rig lidarMounts(Rig tf, List<Topic> topics) {
    List<Link> mounts = new ArrayList<>();
    for (Topic topic : topics) {
      if (topic.sensor() == Sensor.LIDAR) {
        tf.find(Rig.BASE_FRAME, topic.frame())
            .ifPresent(pose -> mounts.add(new Link(Rig.BASE_FRAME, topic.frame(), pose)));
      }
    }
    return new Rig(mounts);
  }

  static Rig merge(CalibrationFile file, Rig tf, List<Topic> topics, Warnings warnings) {
    RigMerger merger = new RigMerger(file, tf, topics, warnings);
    for (Link link : file.rig().links()) {
      Disagreement.between(tf, link)
          .ifPresent(
              by -> warnings.add(file.path() + " and TF differ " + by + ": the file was used"));
    }
    topics.forEach(merger::place);
    return merger.rig;
  }

  /** Ties a sensor's frame to the file's, where the two are named differently. */
  private void place(Topic topic) {
    if (topic.sensor() != Sensor.LIDAR && topic.sensor() != Sensor.IMU) {
      return;
    }
    if (file.rig().frames().contains(topic.frame())) {
      return;
    }
    Optional<Link> link = topic.sensor() == Sensor.IMU ? imuLink(topic) : lidarLink(topic);
    if (link.isPresent() && rig.find(link.get().parent(), topic.frame()).isEmpty()) {
      rig = rig.orElse(new Rig(List.of(link.get())));
      boolean same = link.get().parentFromChild().equals(Pose.IDENTITY);
      warnings.add(
          "%s is in the frame '%s', which %s does not name: it was taken to be %s%s"
              .formatted(
                  topic.name(),
                  topic.frame(),
                  file.path(),
                  same ? "" : "Ouster's usual half turn and 36 mm from ",
                  link.get().parent()));
    } else if (!isPlaced(topic.frame()) && isOnly(topic)) {
      warnings.add(
          "%s is in the frame '%s', which %s does not name: add it there as T_A_B"
              .formatted(topic.name(), topic.frame(), file.path()));
    }
  }

  private Optional<Link> imuLink(Topic topic) {
    String section = "";
    boolean namesAnImu = false;
    for (Map.Entry<String, String> entry : file.sectionsByTopic().entrySet()) {
      // HortiMulti has a camera's topic under imu0 as well.
      if (entry.getValue().startsWith("imu") && !entry.getKey().contains("image")) {
        namesAnImu = true;
        if (Rig.frameName(entry.getKey()).equals(Rig.frameName(topic.name()))) {
          section = entry.getValue();
        }
      }
    }
    if (section.isEmpty() && (namesAnImu || !isOnly(topic))) {
      return Optional.empty();
    }
    return section.isEmpty() || section.equals("imu0")
        ? sameAs(topic, CalibrationFile.KALIBR_IMU, "imu_link", "imu0")
        : sameAs(topic, section);
  }

  private Optional<Link> lidarLink(Topic topic) {
    String frame = topic.frame();
    String stem = frame.replaceFirst("(lidar|sensor)$", "");
    if (stem.matches("(.*/)?os\\d?_")) {
      boolean isLidar = frame.endsWith("lidar");
      String other = stem + (isLidar ? "sensor" : "lidar");
      if (file.rig().frames().contains(other)) {
        Pose pose = isLidar ? OUSTER_SENSOR_FROM_LIDAR : OUSTER_SENSOR_FROM_LIDAR.inverse();
        return Optional.of(new Link(other, frame, pose));
      }
    }
    return isOnly(topic) ? sameAs(topic, "lidar", "lidar_link") : Optional.empty();
  }

  /** The identity from the topic's frame to the one of {@code names} that the file has. */
  private Optional<Link> sameAs(Topic topic, String... names) {
    List<String> found = new ArrayList<>(List.of(names));
    found.retainAll(file.rig().frames());
    return found.size() == 1
        ? Optional.of(new Link(found.getFirst(), topic.frame(), Pose.IDENTITY))
        : Optional.empty();
  }

  private boolean isPlaced(String frame) {
    return rig.frames().contains(frame);
  }

  private boolean isOnly(Topic topic) {
    return topics.stream()
        .allMatch(other -> other.sensor() != topic.sensor() || other.frame().equals(topic.frame()));
  }
}
