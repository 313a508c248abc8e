package headland.cli;

import headland.core.recording.Topic.Sensor;
import headland.formats.cloud.CloudFormat;
import headland.workflows.MapResult;
import headland.workflows.MapSettings;
import headland.workflows.MapWorkflow;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "map",
    header = "Turn a recording into a trajectory, a map and a report.",
    description = "Sensors and their transforms are found in the recording.",
    footer = {
      "",
      "Examples:",
      "  headland map run.bag -o run-map",
      "  headland map run_*.bag --rig calibration.yaml --without wheels -o run-map",
      "  headland map june.bag --extend run-map -o farm-map"
    },
    customSynopsis = "headland map [OPTIONS] INPUT... -o DIR",
    sortOptions = false)
final class MapCommand implements Runnable {
  private enum MapFormat {
    LAS,
    PLY,
    PCD,
    NONE
  }

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A recording: its file or folder, or the parts of a split one.")
  private List<Path> inputs;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder for the results.")
  private Path folder;

  @Mixin private SensorChoices sensors;

  @Option(
      names = "--gnss-topic",
      paramLabel = "TOPIC",
      description = "Default: the fastest receiver.")
  private @Nullable String gnssTopic;

  @Mixin private AidOptions aids;
  @Mixin private WindowOptions window;

  @Option(
      names = "--map-format",
      paramLabel = "FORMAT",
      description = "las (default), ply, pcd or none.")
  private MapFormat format = MapFormat.LAS;

  @Option(
      names = "--map-voxel",
      paramLabel = "METRES",
      description = "Spacing of the map's points (default: by scene).")
  private @Nullable Double voxelMetres;

  @Mixin private ThreadsOption threads;
  @Mixin private CommonOptions common;

  @Override
  public void run() {
    MapResult result;
    try (ProgressLine progress = new ProgressLine("Mapping", common)) {
      result = new MapWorkflow(settings(), progress).run(inputs, folder);
    }
    MapSummary.print(result, common);
  }

  private MapSettings settings() {
    return new MapSettings(
        gnssTopic == null ? sensors.options() : sensors.options().naming(Sensor.GNSS, gnssTopic),
        aids.aids(),
        window.window(),
        format == MapFormat.NONE
            ? Optional.empty()
            : Optional.of(CloudFormat.valueOf(format.name())),
        voxelMetres == null ? OptionalDouble.empty() : OptionalDouble.of(voxelMetres),
        threads.count());
  }
}
