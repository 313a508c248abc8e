package headland.workflows;

import headland.core.Warnings;
import headland.core.clock.RetimedRecording;
import headland.core.geodesy.Origin;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.recording.Recording;
import headland.core.time.Nanos;
import headland.formats.csv.CsvFile;
import headland.mapping.atlas.Atlas;
import headland.mapping.localization.Fix;
import headland.mapping.localization.Locator;
import headland.mapping.odometry.TrackedScan;
import headland.report.map.Figures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds and tracks the robot of a recording in an earlier map.
 *
 * {@snippet :
 * LocalizeResult result = new LocalizeWorkflow(LocalizeSettings.DEFAULT).run(List.of(bag), map, folder);
 * }
 *
 * @param progress hears the share of the recording that has been read
 */
public record LocalizeWorkflow(LocalizeSettings settings, DoubleConsumer progress) {
  private static final String STATES = "states.csv";

  private record Fixes(Locator locator, List<Fix> all) implements ScanSink {
    @Override
    public void add(TrackedScan scan) {
      all.add(locator.locate(scan));
    }
  }

  public LocalizeWorkflow(LocalizeSettings settings) {
    this(settings, _ -> {});
  }

  /** Takes a recording in any container, and the output folder of {@code map}. */
  public LocalizeResult run(List<Path> inputs, Path map, Path folder) {
    Warnings warnings = new Warnings();
    try (SavedMap saved = SavedMap.open(map);
        RetimedRecording recording =
            Inputs.open(
                inputs, settings.sensors(), Math.max(1, settings.threads() - 1), warnings)) {
      return run(recording, saved, map, folder, warnings);
    }
  }

  /** Takes any recording, and leaves it open. */
  public LocalizeResult run(Recording recording, Path map, Path folder) {
    Warnings warnings = new Warnings();
    try (SavedMap saved = SavedMap.open(map)) {
      return run(Inputs.of(recording, settings.sensors(), warnings), saved, map, folder, warnings);
    }
  }

  private LocalizeResult run(
      RetimedRecording recording, SavedMap saved, Path map, Path folder, Warnings warnings) {
    long started = System.nanoTime();
    ChosenSensors declared =
        new SensorChooser(recording.source(), settings.sensors(), warnings)
            .around(recording.reference());
    Optional<Trajectory> guide =
        settings
            .odometry()
            .map(
                file -> MapInputs.guideOf(file, recording.stampedSpan(declared.lidar()), warnings));
    PassPlan plan = new PassPlan(settings.window(), settings.threads(), Optional.empty(), guide);
    Atlas atlas = saved.atlas();
    ScanSink.Maker<Fixes> sinks =
        sensors ->
            new Fixes(new Locator(atlas, sensors.bodyFrom(sensors.lidar())), new ArrayList<>());
    try (OutputFolder output =
        OutputFolder.open(
            folder, "localize", List.of(MapFiles.TRAJECTORY, MapFiles.GEOJSON, STATES))) {
      Attempts.Result<Fixes> kept =
          new Attempts<>(recording, plan, sinks, progress, warnings).run(declared);
      LongUnaryOperator clock = kept.tracking().clock(recording, declared.lidar());
      List<Fix> fixes =
          kept.sink().all.stream()
              .map(fix -> new Fix(clock.applyAsLong(fix.time()), fix.state(), fix.mapFromBody()))
              .toList();
      write(fixes, saved.origin(), output);
      OptionalDouble first = metresToFirst(fixes, kept.tracking());
      if (first.isEmpty()) {
        warnings.add(reasonForNone(fixes));
      }
      Map<String, @Nullable Object> keys = new LinkedHashMap<>();
      keys.put("recording", recording.name());
      keys.put("map", map);
      keys.put("body", kept.sensors().body());
      keys.put("origin", CorrectionDocument.origin(saved.origin()));
      keys.put("scans", fixes.size());
      for (Fix.State state : Fix.State.values()) {
        keys.put(Figures.word(state), fixes.stream().filter(fix -> fix.state() == state).count());
      }
      keys.put("metres_to_first", first.isPresent() ? first.getAsDouble() : null);
      keys.put("seconds", Map.of("total", Nanos.toSeconds(System.nanoTime() - started)));
      keys.put("warnings", warnings.lines());
      return new LocalizeResult(fixes, first, warnings.lines(), output.commit(keys));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the results in " + folder, e);
    }
  }

  private static void write(List<Fix> fixes, Optional<Origin> origin, OutputFolder output)
      throws IOException {
    List<StampedPose> poses = new ArrayList<>();
    try (CsvFile states = new CsvFile(output.file(STATES), List.of("time", "state"))) {
      for (Fix fix : fixes) {
        states.add(List.of(Nanos.format(fix.time()), Figures.word(fix.state())));
        fix.mapFromBody().ifPresent(pose -> poses.add(new StampedPose(fix.time(), pose)));
      }
    }
    if (poses.isEmpty()) {
      Files.createFile(output.file(MapFiles.TRAJECTORY));
    } else {
      MapFiles.writeTrajectory(output, new Trajectory(poses), origin);
    }
  }

  private static OptionalDouble metresToFirst(List<Fix> fixes, Tracking tracking) {
    double[] distances = tracking.levelTrajectory().distances();
    return IntStream.range(0, fixes.size())
        .filter(i -> fixes.get(i).mapFromBody().isPresent())
        .mapToDouble(i -> distances[i])
        .findFirst();
  }

  private static String reasonForNone(List<Fix> fixes) {
    return 2 * fixes.stream().filter(fix -> fix.state() == Fix.State.AMBIGUOUS).count()
            > fixes.size()
        ? "No pose was found: several rows or bays of the map were equally likely throughout"
        : "No pose was found: the robot must drive up to 20 m along a path of the map. Is this the right map?";
  }
}
