import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.core.time.TimeSpan;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.odometry.Drift;
import headland.mapping.odometry.Mounting;
import headland.mapping.odometry.Odometry;
import headland.mapping.odometry.ScanQuality;
import headland.mapping.odometry.TrackedScan;
import headland.simulation.polytunnel.Crop;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Prints the ATE, the first row's length and the honesty of the drift bound. Takes METRES SEED...
 */
final class DriftTrial {
  private final PolytunnelRecording recording;
  private final Mounting mounting;
  private final Odometry odometry;
  private final List<StampedPose> poses = new ArrayList<>();
  private final List<ScanQuality> qualities = new ArrayList<>();

  private DriftTrial(PolytunnelRecording recording, boolean aided) {
    this.recording = recording;
    mounting =
        new Mounting(
            mount(Topic.Sensor.LIDAR).orElseThrow(),
            mount(Topic.Sensor.IMU).filter(_ -> aided),
            mount(Topic.Sensor.WHEELS).filter(_ -> aided));
    odometry = new Odometry(mounting, 1, new Warnings());
  }

  static void main(String[] arguments) {
    IO.println(
        "| Run | Sensors | ATE (m) | Of the rig alone | Row length | Inside, 10 m | Inside, 100 m |");
    IO.println("|---|---|---|---|---|---|---|");
    PolytunnelSettings route =
        PolytunnelSettings.DEFAULT.withLength(Double.parseDouble(arguments[0]));
    for (String seed : Arrays.copyOfRange(arguments, 1, arguments.length)) {
      for (Lidars lidar : List.of(Lidars.OUSTER, Lidars.VELODYNE)) {
        for (Crop crop : Crop.values()) {
          run(route.withSeed(Long.parseLong(seed)).withLidars(lidar).withCrop(crop));
        }
      }
    }
  }

  private static void run(PolytunnelSettings settings) {
    var recording = new PolytunnelRecording(settings);
    List<DriftTrial> trials =
        List.of(new DriftTrial(recording, true), new DriftTrial(recording, false));
    try (EntryReader reader = recording.read(Set.copyOf(recording.topics()), TimeSpan.ALL)) {
      for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
        for (DriftTrial trial : trials) {
          trial.keep(trial.odometry.accept(entry.message()));
        }
      }
    }
    for (DriftTrial trial : trials) {
      trial.keep(trial.odometry.finish());
      trial.print(settings);
    }
  }

  private void keep(List<TrackedScan> scans) {
    for (TrackedScan scan : scans) {
      poses.add(new StampedPose(scan.time(), scan.worldFromBody()));
      qualities.add(scan.quality());
    }
  }

  private void print(PolytunnelSettings settings) {
    Trajectory body = new Trajectory(poses);
    Trajectory lidar = body.map(pose -> pose.times(mounting.bodyFromLidar()));
    Pose trueMount = recording.trueBaseFrom(topic(Topic.Sensor.LIDAR).frame());
    Trajectory truth = recording.truth().map(pose -> pose.times(trueMount));
    IO.println(
        "| %.0f m, %s, %s, seed %d | %s | %.3f | %.3f | %+.3f%% | %.1f%% | %.1f%% |"
            .formatted(
                settings.length(),
                settings.lidars(),
                settings.crop(),
                settings.seed(),
                mounting.bodyFromImu().isPresent() ? "all" : "LiDAR",
                Evaluation.of(recording.truth(), body).ate().translation().rmse(),
                Evaluation.of(
                        recording.truth(),
                        truth.map(pose -> pose.times(mounting.bodyFromLidar().inverse())))
                    .ate()
                    .translation()
                    .rmse(),
                100 * lengthError(lidar, truth, settings.crop().tunnelLength()),
                100 * shareInside(lidar, truth, 10),
                100 * shareInside(lidar, truth, 100)));
  }

  /** Of the straight line from the start to the first pose that is a row's length away. */
  private static double lengthError(Trajectory estimate, Trajectory truth, double metres) {
    for (int i = 0; i < estimate.size(); i++) {
      double length = way(truth, estimate.time(0), estimate.time(i)).norm();
      if (length >= metres) {
        return way(estimate, estimate.time(0), estimate.time(i)).norm() / length - 1;
      }
    }
    return Double.NaN;
  }

  private double shareInside(Trajectory estimate, Trajectory truth, double metres) {
    Drift drift = new Drift(new Trajectory(poses), qualities);
    double[] distances = estimate.distances();
    int inside = 0;
    int from = 0;
    for (int to = 0; to < distances.length; to++) {
      for (; distances[to] - distances[from] >= metres; from++) {
        long start = estimate.time(from);
        long end = estimate.time(to);
        double error = way(estimate, start, end).distanceTo(way(truth, start, end));
        inside += error <= drift.bound(from, to) ? 1 : 0;
      }
    }
    return (double) inside / from;
  }

  /** Where the later pose lies, as seen from the earlier. */
  private static Vec3 way(Trajectory path, long from, long to) {
    return path.at(from).inverse().times(path.at(to)).translation();
  }

  private Optional<Pose> mount(Topic.Sensor sensor) {
    return recording.rig().find(Rig.BASE_FRAME, topic(sensor).frame());
  }

  private Topic topic(Topic.Sensor sensor) {
    return recording.topics().stream().filter(t -> t.sensor() == sensor).findFirst().orElseThrow();
  }
}
