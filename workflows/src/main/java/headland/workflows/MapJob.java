package headland.workflows;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.clock.RetimedRecording;
import headland.core.geometry.Trajectory;
import headland.core.recording.Topic;
import headland.core.time.Nanos;
import headland.formats.atlas.AtlasFile;
import headland.formats.geo.Georeference;
import headland.mapping.backend.Correction;
import headland.mapping.evaluation.Evaluation;
import headland.report.map.MapViews;
import headland.report.map.SensorHealth;
import headland.report.map.Timing;
import headland.report.map.Track;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.function.LongUnaryOperator;

/** The steps of one mapping run, timed from the making of this object. */
final class MapJob {
  private final long started = System.nanoTime();
  private final Warnings warnings = new Warnings();
  private final MapSettings settings;
  private final DoubleConsumer progress;

  MapJob(MapSettings settings, DoubleConsumer progress) {
    this.settings = settings;
    this.progress = progress;
  }

  Warnings warnings() {
    return warnings;
  }

  /**
   * What is mapped, and for which command.
   *
   * @param truth of a simulation, which is only scored against
   */
  record Subject(String command, String name, Optional<Trajectory> truth) {}

  MapResult run(RetimedRecording recording, Subject subject, Path folder) {
    try (SavedMap earlier = settings.aids().extend().map(SavedMap::open).orElse(null)) {
      if (earlier != null) {
        requireApart(settings.aids().extend().get(), folder);
      }
      return run(recording, subject, folder, Optional.ofNullable(earlier));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the results in " + folder, e);
    }
  }

  private MapResult run(
      RetimedRecording recording, Subject subject, Path folder, Optional<SavedMap> earlier)
      throws IOException {
    SensorChooser chooser = new SensorChooser(recording.source(), settings.sensors(), warnings);
    ChosenSensors declared = chooser.around(recording.reference());
    MapInputs inputs =
        MapInputs.read(settings.aids(), () -> recording.stampedSpan(declared.lidar()), warnings);
    Corrector corrector = new Corrector(settings, inputs, chooser.gnss(), earlier, warnings);
    PassPlan plan =
        new PassPlan(
            settings.window(),
            settings.threads(),
            corrector.gnss().filter(_ -> inputs.fixes().isEmpty()),
            inputs.guide());
    OptionalDouble voxel = voxelMetres(earlier);
    try (OutputFolder output =
            OutputFolder.open(folder, subject.command(), MapFiles.names(settings));
        SubmapFile submaps = new SubmapFile(output.scratch().resolve("submaps"))) {
      MapFiles files = new MapFiles(output, settings);
      MapRun run;
      try (AtlasFile atlas = AtlasFile.create(output.file(SavedMap.NAME))) {
        ScanSink.Maker<MapKeeper> keepers =
            sensors -> new MapKeeper(voxel, sensors.bodyFrom(sensors.lidar()), submaps, atlas);
        Attempts.Result<MapKeeper> kept =
            new Attempts<>(recording, plan, keepers, progress, warnings).run(declared);
        run = finish(subject, recording, kept, corrector, new MapOutputs(files, atlas, earlier));
      }
      return new MapResult(run, folder, output.commit(new MapDocument(run).keys()));
    }
  }

  private MapRun finish(
      Subject subject,
      RetimedRecording recording,
      Attempts.Result<MapKeeper> kept,
      Corrector corrector,
      MapOutputs outputs)
      throws IOException {
    Tracking tracking = kept.tracking();
    double trackedAt = secondsSoFar();
    Correction correction = corrector.correct(kept);
    Optional<Georeference> georeference = corrector.georeference(correction);
    double correctedAt = secondsSoFar();
    LongUnaryOperator clock = tracking.clock(recording, kept.sensors().lidar());
    Track track = outputs.writePoses(kept, correction, clock);
    MapViews views = outputs.writeMap(kept, correction, georeference);
    TrackWarnings.add(tracking.health(), track, warnings);
    double total = secondsSoFar();
    MapRun run =
        new MapRun(
            subject.name(),
            settings,
            kept.sensors(),
            kept.findings(),
            timeShifts(kept.sensors(), tracking, recording),
            tracking.health(),
            tracking.calibration(),
            track,
            correction,
            georeference.map(Georeference::crs),
            views.points(),
            views.voxelMetres(),
            subject.truth().map(reference -> Evaluation.of(reference, track.trajectory())),
            new Timing(
                total, tracking.odometrySeconds(), correctedAt - trackedAt, total - correctedAt),
            warnings.lines());
    outputs.files().writeReport(new MapReporter(run).report(views));
    return run;
  }

  private static void requireApart(Path earlier, Path folder) throws IOException {
    if (Files.exists(folder) && Files.isSameFile(earlier, folder)) {
      throw new InputException(
          "--extend leaves " + earlier + " as it is. Give another folder with -o.");
    }
  }

  private OptionalDouble voxelMetres(Optional<SavedMap> earlier) {
    if (earlier.isEmpty()) {
      return settings.voxelMetres();
    }
    double kept = earlier.get().index().voxelMetres();
    if (settings.voxelMetres().orElse(kept) != kept) {
      throw new InputException(
          "--extend keeps the earlier map's voxel of " + kept + " m. Leave out --map-voxel.");
    }
    return OptionalDouble.of(kept);
  }

  private static Map<Topic, Long> timeShifts(
      ChosenSensors sensors, Tracking tracking, RetimedRecording recording) {
    Map<Topic, Long> shifts = new HashMap<>(sensors.shifts());
    for (Topic topic : tracking.health().stream().map(SensorHealth::topic).toList()) {
      recording.offset(topic).ifPresent(offset -> shifts.merge(topic, -offset.nanos(), Long::sum));
    }
    return shifts;
  }

  private double secondsSoFar() {
    return Nanos.toSeconds(System.nanoTime() - started);
  }
}
