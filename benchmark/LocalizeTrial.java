import headland.core.Median;
import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.core.time.TimeSpan;
import headland.mapping.atlas.Atlas;
import headland.mapping.localization.Fix;
import headland.mapping.localization.Localizer;
import headland.mapping.odometry.Mounting;
import headland.simulation.polytunnel.Crop;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import headland.simulation.polytunnel.Season;
import headland.workflows.MapResult;
import headland.workflows.MapSettings;
import headland.workflows.MapWorkflow;
import headland.workflows.SavedMap;
import headland.workflows.SensorOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Maps four simulated tunnels, and localises in that map from 100 random starts in another season,
 * half of them driving the other way; then from 20 on another farm. Each start has an odometry of
 * its own. Takes SEED CROP LIDAR MAP_SEASON SEASON.
 */
final class LocalizeTrial {
  private static final int STARTS = 100;
  private static final int OTHER_STARTS = 20;

  /** Of each start's drive: to be found within, and in all. */
  private static final double FOUND_METRES = 20;

  private static final double DRIVE_METRES = 30;

  /** A pose that is further off is in a wrong bay or row. */
  private static final double WRONG_METRES = 0.5;

  private final PolytunnelRecording mapped;
  private final Trajectory mapPath;
  private final Atlas atlas;

  /** A robot that is switched on at {@code from} metres along a run. */
  private static final class Start {
    final double from;
    final List<Double> errors = new ArrayList<>();
    @Nullable Localizer localizer;
    double foundAfter = Double.POSITIVE_INFINITY;

    Start(double from) {
      this.from = from;
    }
  }

  private LocalizeTrial(PolytunnelRecording mapped, Trajectory mapPath, Atlas atlas) {
    this.mapped = mapped;
    this.mapPath = mapPath;
    this.atlas = atlas;
  }

  static void main(String[] arguments) {
    Crop crop = Crop.valueOf(arguments[1].toUpperCase(Locale.ROOT));
    double tunnel = crop.tunnelLength() + DRIVE_METRES / 2;
    PolytunnelSettings farm =
        PolytunnelSettings.DEFAULT
            .withSeed(Long.parseLong(arguments[0]))
            .withCrop(crop)
            .withLidars(Lidars.valueOf(arguments[2].toUpperCase(Locale.ROOT)))
            .withSeason(Season.valueOf(arguments[3].toUpperCase(Locale.ROOT)));
    var mapped = new PolytunnelRecording(farm.withLength(4 * tunnel));
    MapSettings settings =
        MapSettings.DEFAULT
            .withThreads(1)
            .withSensors(SensorOptions.leavingOut(SensorOptions.Aid.GNSS));
    MapResult result =
        new MapWorkflow(settings).run(mapped, Path.of(System.getProperty("trial.folder")));
    PolytunnelSettings later =
        farm.withSeason(Season.valueOf(arguments[4].toUpperCase(Locale.ROOT)));
    try (SavedMap map = SavedMap.open(result.folder())) {
      LocalizeTrial trial = new LocalizeTrial(mapped, result.trajectory(), map.atlas());
      List<Start> starts =
          trial.drive(new PolytunnelRecording(later.withLength(1.5 * tunnel).withLaps(2)), STARTS);
      List<Start> others =
          trial.drive(
              new PolytunnelRecording(later.withSeed(farm.seed() + 1).withLength(1.2 * tunnel)),
              OTHER_STARTS);
      print(String.join(", ", arguments), starts, others);
    }
  }

  private static void print(String name, List<Start> starts, List<Start> others) {
    IO.println(
        "| Run | Found within 20 m | Median way (m) | RMS error (m) | Worst (m) | Ever wrong | Poses on another farm |");
    IO.println("|---|---|---|---|---|---|---|");
    double[] errors =
        starts.stream()
            .flatMap(start -> start.errors.stream())
            .mapToDouble(error -> error)
            .toArray();
    IO.println(
        "| %s | %d | %.1f | %.3f | %.3f | %d | %d |"
            .formatted(
                name,
                starts.stream().filter(start -> start.foundAfter <= FOUND_METRES).count(),
                Median.of(starts.stream().mapToDouble(start -> start.foundAfter)).orElseThrow(),
                Math.sqrt(
                    Arrays.stream(errors).map(error -> error * error).average().orElse(Double.NaN)),
                Arrays.stream(errors).max().orElse(Double.NaN),
                starts.stream()
                    .filter(start -> start.errors.stream().anyMatch(error -> error > WRONG_METRES))
                    .count(),
                others.stream().mapToInt(start -> start.errors.size()).sum()));
  }

  /** Simulates the run once, for all the robots that are on at the time. */
  private List<Start> drive(PolytunnelRecording recording, int count) {
    Trajectory truth = recording.truth();
    double[] metres = truth.distances();
    List<Start> starts =
        new Random(count)
            .doubles(count, 0, metres[metres.length - 1] - DRIVE_METRES)
            .mapToObj(Start::new)
            .toList();
    Mounting mounting = mountingOf(recording);
    try (EntryReader reader = recording.read(Set.copyOf(recording.topics()), TimeSpan.ALL)) {
      for (Entry entry; (entry = reader.next()) != null; ) {
        double now = metres[Math.max(0, truth.indexAtOrBefore(entry.recordTime()))];
        for (Start start : starts) {
          if (now < start.from || now > start.from + DRIVE_METRES) {
            start.localizer = null;
            continue;
          } else if (start.localizer == null) {
            start.localizer = new Localizer(atlas, mounting, 1, new Warnings());
          }
          for (Fix fix : start.localizer.accept(entry.message())) {
            fix.mapFromBody()
                .ifPresent(pose -> {
                  start.foundAfter = Math.min(start.foundAfter, now - start.from);
                  start.errors.add(errorOf(pose, recording.worldFromBase(fix.time())));
                });
          }
        }
      }
    }
    return starts;
  }

  /** Against the nearest pose of the map, so that the map's own drift does not count. */
  private double errorOf(Pose found, Pose truth) {
    Vec3 place = found.translation();
    long time =
        atlas
            .pose(atlas.nearest(atlas.near(atlas.spans(), place, DRIVE_METRES).getFirst(), place))
            .time();
    return mapped
        .worldFromBase(time)
        .times(mapPath.at(time).stepTo(found))
        .translation()
        .distanceTo(truth.translation());
  }

  private static Mounting mountingOf(Recording recording) {
    Function<Topic.Sensor, Optional<Pose>> mount =
        sensor ->
            recording.topics().stream()
                .filter(topic -> topic.sensor() == sensor)
                .findFirst()
                .flatMap(topic -> recording.rig().find(Rig.BASE_FRAME, topic.frame()));
    return new Mounting(
        mount.apply(Topic.Sensor.LIDAR).orElseThrow(),
        mount.apply(Topic.Sensor.IMU),
        mount.apply(Topic.Sensor.WHEELS));
  }
}
