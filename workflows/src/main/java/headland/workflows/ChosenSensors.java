package headland.workflows;

import headland.core.clock.RetimedRecording;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.ImuSample;
import headland.core.recording.Entry;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.mapping.odometry.Mounting;
import headland.mapping.rigcheck.Finding;
import headland.mapping.rigcheck.ImuRepair;
import headland.mapping.rigcheck.RigCheck;
import headland.mapping.rigcheck.RigVerdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The topics that a run uses, and what it does to them.
 *
 * @param rig links the frame of the wheels to the LiDAR's, and mostly the IMU's too
 * @param imuRepair what the motion showed to be wrong with the IMU
 * @param shifts the nanoseconds that the motion showed must be added to a sensor's times
 */
public record ChosenSensors(
    Topic lidar,
    Optional<Topic> imu,
    Optional<Topic> wheels,
    Rig rig,
    ImuRepair imuRepair,
    Map<Topic, Long> shifts) {
  public ChosenSensors {
    shifts = Map.copyOf(shifts);
  }

  /** As the recording declares them. */
  public ChosenSensors(Topic lidar, Optional<Topic> imu, Optional<Topic> wheels, Rig rig) {
    this(lidar, imu, wheels, rig, ImuRepair.NONE, Map.of());
  }

  /** The frame whose poses are reported: the robot's base if the rig has it, else the LiDAR. */
  public String body() {
    return rig.find(Rig.BASE_FRAME, lidar.frame()).isPresent() ? Rig.BASE_FRAME : lidar.frame();
  }

  public List<Topic> topics() {
    return Stream.of(Optional.of(lidar), imu, wheels).flatMap(Optional::stream).toList();
  }

  public Pose bodyFrom(Topic topic) {
    return imuRepair
        .lidarFromImu()
        .filter(_ -> imu.equals(Optional.of(topic)))
        .map(pose -> bodyFrom(lidar).times(pose))
        .orElseGet(() -> rig.find(body(), topic.frame()).orElseThrow());
  }

  /** Empty if the rig does not place the sensor. */
  public Optional<Pose> findBodyFrom(Topic topic) {
    return topics().contains(topic) || SensorChooser.isPlaced(topic, lidar, rig)
        ? Optional.of(bodyFrom(topic))
        : Optional.empty();
  }

  /** The entry as the odometry is given it. */
  public Entry repaired(Entry entry) {
    long shift = shifts.isEmpty() ? 0 : shifts.getOrDefault(entry.topic(), 0L);
    Entry shifted = shift == 0 ? entry : entry.at(entry.message().time() + shift);
    if (imuRepair.gyroscopeUnit() != 1
        && shifted.message()
            instanceof ImuSample(long time, Vec3 rate, Vec3 force, Rotation orientation)
        && imu.equals(Optional.of(entry.topic()))) {
      Vec3 radians = rate.times(imuRepair.gyroscopeUnit());
      return new Entry(
          entry.topic(), entry.recordTime(), new ImuSample(time, radians, force, orientation));
    }
    return shifted;
  }

  /** Whether the rig leaves the IMU's mounting to be measured. */
  boolean lacksImuMounting() {
    return imu.filter(topic -> !SensorChooser.isPlaced(topic, lidar, rig)).isPresent();
  }

  Mounting mounting() {
    return new Mounting(bodyFrom(lidar), imu.map(this::bodyFrom), wheels.map(this::bodyFrom));
  }

  RigCheck rigCheck() {
    return new RigCheck(rig, lidar.frame(), imu.map(Topic::frame), wheels.map(Topic::frame));
  }

  ChosenSensors withoutImu() {
    return new ChosenSensors(lidar, Optional.empty(), wheels, rig, ImuRepair.NONE, shifts);
  }

  /** These sensors as the motion shows them, less those that cannot be repaired. */
  ChosenSensors after(RigVerdict verdict, RetimedRecording recording) {
    long offset = verdict.imu().offsetNanos();
    Map<Topic, Long> measured = new HashMap<>();
    if (recording.hasNoStamps(lidar)) {
      measured.put(lidar, offset);
    } else if (imu.isPresent()) {
      measured.put(imu.get(), -offset);
      wheels
          .filter(topic -> recording.shareClock(topic, imu.get()))
          .ifPresent(topic -> measured.put(topic, -offset));
    }
    return new ChosenSensors(
        lidar,
        imu.filter(_ -> !verdict.condemns(Finding.Part.IMU)),
        wheels.filter(_ -> !verdict.condemns(Finding.Part.WHEELS)),
        verdict.rig(),
        verdict.imu(),
        measured);
  }
}
