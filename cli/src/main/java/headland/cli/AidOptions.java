package headland.cli;

import headland.mapping.backend.Aids;
import headland.workflows.MapAids;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that place a map in a world. A picocli mixin. */
final class AidOptions {
  @Option(
      names = "--gnss",
      paramLabel = "FILE",
      description = "Fixes as NMEA or CSV, in place of the recording's.")
  private @Nullable Path gnss;

  @Option(
      names = "--gnss-fusion",
      paramLabel = "METHOD",
      description = "graph (default), trust, or rotation (GA3T's).")
  private Aids.Fusion fusion = Aids.Fusion.GRAPH;

  @Option(
      names = "--control",
      paramLabel = "CSV",
      description = "Surveyed points to tie the map to.")
  private @Nullable Path control;

  @Option(
      names = "--crs",
      paramLabel = "CODE",
      description = "Such as EPSG:27700 (default: the UTM zone).")
  private @Nullable String crs;

  @Option(
      names = "--extend",
      paramLabel = "DIR",
      description = "An earlier map to add the recording to.")
  private @Nullable Path extend;

  @Mixin private OdometryOption odometry;

  MapAids aids() {
    return new MapAids(
        Optional.ofNullable(gnss),
        fusion,
        odometry.file(),
        Optional.ofNullable(control),
        Optional.ofNullable(crs),
        Optional.ofNullable(extend));
  }
}
