package headland.workflows;

import headland.core.geometry.Trajectory;
import headland.formats.cloud.CloudFormat;
import headland.formats.cloud.CloudWriter;
import headland.formats.trajectory.TrajectoryFiles;
import headland.mapping.map.MapBuilder;
import headland.mapping.map.MapTile;
import headland.report.map.MapReport;
import headland.report.map.MapViews;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Names and writes the files of a mapping run. */
record MapFiles(OutputFolder output, MapSettings settings) {
  static final String REPORT = "report.html";
  private static final String TRAJECTORY = "trajectory.tum";
  private static final String ODOMETRY = "odometry.tum";
  private static final String QUALITY = "quality.csv";

  static List<String> names(MapSettings settings) {
    List<String> names = new ArrayList<>(List.of(TRAJECTORY, ODOMETRY, QUALITY, REPORT));
    settings.mapFormat().map(MapFiles::mapName).ifPresent(names::add);
    return names;
  }

  void writePoses(QualityLog quality) throws IOException {
    TrajectoryFiles.writeTum(output.file(ODOMETRY), quality.trajectory());
    // With no loops or GNSS to correct it, the odometry is the final trajectory.
    Files.copy(output.file(ODOMETRY), output.file(TRAJECTORY));
    Files.writeString(output.file(QUALITY), quality.csv());
  }

  /** Merges the map, and streams it into its file and into the pictures that it returns. */
  MapViews writeMap(MapBuilder map, Trajectory trajectory) {
    MapViews views = new MapViews(trajectory, map.voxelMetres());
    Consumer<MapTile> draw = tile -> views.add(tile.points(), tile.origin());
    if (settings.mapFormat().isEmpty()) {
      merge(map, trajectory, draw);
      return views;
    }
    CloudFormat format = settings.mapFormat().get();
    Path file = output.file(mapName(format));
    try (CloudWriter writer = CloudWriter.open(file, format)) {
      merge(map, trajectory, draw.andThen(tile -> writer.write(tile.points(), tile.origin())));
    }
    return views;
  }

  void writeReport(MapReport report) throws IOException {
    Files.writeString(output.file(REPORT), report.html());
  }

  private void merge(MapBuilder map, Trajectory trajectory, Consumer<MapTile> consumer) {
    try (Relay<MapTile> tiles = new Relay<>("headland-writer", settings.threads() > 1, consumer)) {
      map.merge(trajectory, tiles);
      tiles.flush();
    }
  }

  private static String mapName(CloudFormat format) {
    return "map." + format.extension();
  }
}
