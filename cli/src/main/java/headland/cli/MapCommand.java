package headland.cli;

import headland.core.recording.Topic.Sensor;
import headland.formats.cloud.CloudFormat;
import headland.workflows.MapResult;
import headland.workflows.MapSettings;
import headland.workflows.MapWorkflow;
import headland.workflows.SensorOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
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
      "  headland map run_*.bag --rig calibration.yaml --without wheels -o run-map"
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
      description = "ROS 1 bags, their folder, or a folder of scans.")
  private List<Path> inputs;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder for the results.")
  private Path folder;

  @Option(names = "--lidar", paramLabel = "TOPIC", description = "Default: the densest LiDAR.")
  private @Nullable String lidar;

  @Option(names = "--imu", paramLabel = "TOPIC", description = "Default: the fastest IMU.")
  private @Nullable String imu;

  @Option(names = "--wheels", paramLabel = "TOPIC", description = "Default: the fastest odometry.")
  private @Nullable String wheels;

  @Option(
      names = "--rig",
      paramLabel = "FILE",
      description = "Kalibr or HortiMulti calibration, which beats TF.")
  private @Nullable Path rig;

  @Option(
      names = "--without",
      split = "\\s*,\\s*",
      splitSynopsisLabel = ",",
      hideParamSyntax = true,
      paramLabel = "LIST",
      description = "Leave out any of imu,wheels,gnss,loops.")
  private List<SensorOptions.Aid> without = new ArrayList<>();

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
    Map<Sensor, String> topics = new EnumMap<>(Sensor.class);
    Optional.ofNullable(lidar).ifPresent(name -> topics.put(Sensor.LIDAR, name));
    Optional.ofNullable(imu).ifPresent(name -> topics.put(Sensor.IMU, name));
    Optional.ofNullable(wheels).ifPresent(name -> topics.put(Sensor.WHEELS, name));
    return new MapSettings(
        new SensorOptions(topics, Optional.ofNullable(rig), Set.copyOf(without)),
        window.window(),
        format == MapFormat.NONE
            ? Optional.empty()
            : Optional.of(CloudFormat.valueOf(format.name())),
        voxelMetres == null ? OptionalDouble.empty() : OptionalDouble.of(voxelMetres),
        threads.count());
  }
}
