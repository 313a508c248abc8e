package headland.workflows;

import headland.core.geometry.Pose;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.mapping.odometry.Mounting;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The topics that a run uses. {@code rig} links each of their frames to the LiDAR's. */
public record ChosenSensors(Topic lidar, Optional<Topic> imu, Optional<Topic> wheels, Rig rig) {
  /** The frame whose poses are reported: the robot's base if the rig has it, else the LiDAR. */
  public String body() {
    return rig.find(Rig.BASE_FRAME, lidar.frame()).isPresent() ? Rig.BASE_FRAME : lidar.frame();
  }

  public List<Topic> topics() {
    return Stream.of(Optional.of(lidar), imu, wheels).flatMap(Optional::stream).toList();
  }

  public Pose bodyFrom(Topic topic) {
    return rig.find(body(), topic.frame()).orElseThrow();
  }

  Mounting mounting() {
    return new Mounting(bodyFrom(lidar), imu.map(this::bodyFrom), wheels.map(this::bodyFrom));
  }
}
