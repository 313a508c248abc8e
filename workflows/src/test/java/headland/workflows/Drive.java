package headland.workflows;

import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.message.Message;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.time.TimeSpan;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.odometry.Calibration;
import headland.mapping.odometry.Mounting;
import headland.mapping.odometry.Odometry;
import headland.mapping.odometry.ScanQuality;
import headland.mapping.odometry.TrackedScan;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A simulated run with one LiDAR, held in memory so that tests can tamper with its messages. */
record Drive(PolytunnelRecording recording, Mounting mounting, List<Message> messages) {
  static Drive of(PolytunnelSettings settings) {
    PolytunnelRecording recording = new PolytunnelRecording(settings, 2);
    ChosenSensors sensors =
        new SensorChooser(recording, SensorOptions.AUTOMATIC, new Warnings()).choose();
    List<Message> messages = new ArrayList<>();
    try (EntryReader reader = recording.read(Set.copyOf(sensors.topics()), TimeSpan.ALL)) {
      for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
        messages.add(entry.message());
      }
    }
    return new Drive(recording, sensors.mounting(), messages);
  }

  Drive with(List<Message> others) {
    return new Drive(recording, mounting, others);
  }

  Drive with(Mounting other) {
    return new Drive(recording, other, messages);
  }

  Drive using(boolean imu, boolean wheels) {
    Optional<Pose> none = Optional.empty();
    return with(
        new Mounting(
            mounting.bodyFromLidar(),
            imu ? mounting.bodyFromImu() : none,
            wheels ? mounting.bodyFromWheels() : none));
  }

  /** Whether a message falls between these seconds after the start. */
  boolean during(Message message, double from, double to) {
    double seconds = new TimeSpan(recording.span().start(), message.time()).seconds();
    return seconds >= from && seconds < to;
  }

  Result track(int threads) {
    Warnings warnings = new Warnings();
    List<TrackedScan> scans = new ArrayList<>();
    try (Odometry odometry = new Odometry(mounting, threads, warnings)) {
      messages.forEach(message -> scans.addAll(odometry.accept(message)));
      scans.addAll(odometry.finish());
      Trajectory path =
          new Trajectory(
              scans.stream().map(s -> new StampedPose(s.time(), s.worldFromBody())).toList());
      double ate = Evaluation.of(recording.truth(), path).ate().translation().rmse();
      List<ScanQuality> qualities = scans.stream().map(TrackedScan::quality).toList();
      return new Result(path, qualities, odometry.calibration(), warnings.lines(), ate);
    }
  }

  record Result(
      Trajectory path,
      List<ScanQuality> qualities,
      Calibration calibration,
      List<String> warnings,
      double ate) {
    long count(ScanQuality.Status status) {
      return qualities.stream().filter(quality -> quality.status() == status).count();
    }
  }
}
