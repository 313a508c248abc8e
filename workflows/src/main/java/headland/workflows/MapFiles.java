package headland.workflows;

import headland.core.geodesy.Origin;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.formats.cloud.CloudFormat;
import headland.formats.csv.CsvFile;
import headland.formats.geo.TrajectoryGeoJson;
import headland.formats.trajectory.TrajectoryFiles;
import headland.mapping.backend.Loop;
import headland.report.map.Figures;
import headland.report.map.MapReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Names the files of a mapping run, and writes those that hold no points. */
record MapFiles(OutputFolder output, MapSettings settings) {
  static final String REPORT = "report.html";
  static final String TRAJECTORY = "trajectory.tum";
  static final String GEOJSON = "trajectory.geojson";
  private static final String ODOMETRY = "odometry.tum";
  private static final String QUALITY = "quality.csv";
  private static final String LOOPS = "loops.csv";
  private static final String HEIGHTS = "height.tif";

  static List<String> names(MapSettings settings) {
    List<String> names =
        new ArrayList<>(
            List.of(TRAJECTORY, GEOJSON, ODOMETRY, QUALITY, LOOPS, SavedMap.NAME, REPORT));
    settings.mapFormat().ifPresent(format -> names.addAll(List.of(mapName(format), HEIGHTS)));
    return names;
  }

  /** The poses, and the same on the Earth if their world is. */
  static void writeTrajectory(OutputFolder output, Trajectory trajectory, Optional<Origin> origin) {
    TrajectoryFiles.writeTum(output.file(TRAJECTORY), trajectory);
    origin.ifPresent(
        known -> TrajectoryGeoJson.write(output.file(GEOJSON), trajectory, known.frame()));
  }

  void writePoses(Trajectory odometry, QualityLog quality, Optional<Origin> origin)
      throws IOException {
    TrajectoryFiles.writeTum(output.file(ODOMETRY), odometry);
    writeTrajectory(output, quality.trajectory(), origin);
    Files.writeString(output.file(QUALITY), quality.csv());
  }

  /** The accepted ones, each with the body's pose at the later time as seen from the earlier. */
  void writeLoops(List<Loop> loops, Pose bodyFromLidar, LongUnaryOperator clock)
      throws IOException {
    try (CsvFile file =
        new CsvFile(
            output.file(LOOPS),
            List.of("time_a", "time_b", "x", "y", "z", "qx", "qy", "qz", "qw", "fit"))) {
      for (Loop loop : loops.stream().filter(Loop::isAccepted).toList()) {
        Pose step = bodyFromLidar.times(loop.earlierFromLater()).times(bodyFromLidar.inverse());
        Vec3 at = step.translation();
        Rotation turn = step.rotation();
        Stream<String> times =
            LongStream.of(loop.earlier(), loop.later()).map(clock).mapToObj(Nanos::format);
        DoubleStream values =
            DoubleStream.of(
                at.x(),
                at.y(),
                at.z(),
                turn.x(),
                turn.y(),
                turn.z(),
                turn.w(),
                loop.tie().orElseThrow().fit());
        file.add(
            Stream.concat(times, values.mapToObj(value -> Figures.format("%.6f", value))).toList());
      }
    }
  }

  void writeReport(MapReport report) throws IOException {
    Files.writeString(output.file(REPORT), report.html());
  }

  Path cloud(CloudFormat format) {
    return output.file(mapName(format));
  }

  Path heights() {
    return output.file(HEIGHTS);
  }

  private static String mapName(CloudFormat format) {
    return "map." + format.extension();
  }
}
