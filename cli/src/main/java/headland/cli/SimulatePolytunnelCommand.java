package headland.cli;

import headland.formats.bag.BagRecorder.Compression;
import headland.simulation.polytunnel.Crop;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelSettings;
import headland.simulation.polytunnel.Season;
import headland.workflows.SimulateWorkflow;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "polytunnel",
    header = "Simulate a robot in soft-fruit tunnels.",
    description = "Writes a HortiMulti sequence folder: a ROS 1 bag, the truth and a calibration.",
    footer = {"", "Example:", "  headland simulate polytunnel --crop raspberry --length 50 -o run"},
    sortOptions = false,
    abbreviateSynopsis = true)
final class SimulatePolytunnelCommand implements Runnable {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder to write.")
  private Path folder;

  @Option(names = "--crop", paramLabel = "NAME", description = "strawberry (default) or raspberry.")
  private Crop crop = PolytunnelSettings.DEFAULT.crop();

  @Option(
      names = "--season",
      paramLabel = "MONTH",
      description = "february, april, june (default), august or october.")
  private Season season = PolytunnelSettings.DEFAULT.season();

  @Option(
      names = "--lidar",
      paramLabel = "WHICH",
      description = "ouster (OS0-64, default), velodyne (VLP-16) or both.")
  private Lidars lidars = PolytunnelSettings.DEFAULT.lidars();

  @Option(names = "--length", paramLabel = "METRES", description = "Of one lap (default 230).")
  private double length = PolytunnelSettings.DEFAULT.length();

  @Option(
      names = "--laps",
      paramLabel = "N",
      description = "Drive the route N times, out and back (default 1).")
  private int laps = PolytunnelSettings.DEFAULT.laps();

  @Option(names = "--moving-start", description = "Start at speed, not with 3 s at rest.")
  private boolean movingStart;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Chooses the farm and the sensors' errors (default 1).")
  private long seed = PolytunnelSettings.DEFAULT.seed();

  @Option(names = "--compression", paramLabel = "HOW", description = "lz4 (default) or none.")
  private Compression compression = Compression.LZ4;

  @Mixin private ThreadsOption threads;
  @Mixin private CommonOptions common;

  @Override
  public void run() {
    PolytunnelSettings settings =
        new PolytunnelSettings(crop, season, lidars, length, laps, movingStart, seed);
    SimulateWorkflow.Result result;
    try (ProgressLine progress = new ProgressLine("Simulating", common)) {
      result = new SimulateWorkflow(settings, compression, threads.count()).run(folder, progress);
    }
    common.print(() -> summary(result), result::document);
  }

  private String summary(SimulateWorkflow.Result result) {
    return String.format(
        Locale.ROOT,
        "Wrote %s: %s (%.0f s, %.0f MB).",
        folder,
        result.name(),
        result.seconds(),
        result.bytes() / 1e6);
  }
}
