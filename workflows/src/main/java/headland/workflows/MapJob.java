package headland.workflows;

import headland.core.Warnings;
import headland.core.geometry.Trajectory;
import headland.core.recording.Recording;
import headland.core.time.Nanos;
import headland.mapping.evaluation.Evaluation;
import headland.report.map.Figures;
import headland.report.map.MapViews;
import headland.report.map.SensorHealth;
import headland.report.map.Stretch;
import headland.report.map.Timing;
import headland.report.map.Track;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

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

  MapResult run(Recording recording, Subject subject, Path folder) {
    ChosenSensors sensors = new SensorChooser(recording, settings.sensors(), warnings).choose();
    try (OutputFolder output =
            OutputFolder.open(folder, subject.command(), MapFiles.names(settings));
        SubmapFile submaps = new SubmapFile(output.scratch().resolve("submaps"))) {
      Tracking tracking;
      try (MapPass pass = new MapPass(sensors, settings, submaps, warnings)) {
        tracking = pass.run(recording, progress);
      }
      MapRun run = write(subject, sensors, tracking, new MapFiles(output, settings));
      return new MapResult(run, folder, output.commit(new MapDocument(run).keys()));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the results in " + folder, e);
    }
  }

  private MapRun write(Subject subject, ChosenSensors sensors, Tracking tracking, MapFiles files)
      throws IOException {
    double trackedAt = secondsSoFar();
    Trajectory trajectory = tracking.levelTrajectory();
    QualityLog quality =
        new QualityLog(trajectory, tracking.levelQualities(), tracking.startTime());
    Track track = quality.track();
    warnOfSilence(tracking.health());
    warnOfDoubt(track.stretches(Stretch.Kind.DOUBTFUL));
    files.writePoses(quality);
    MapViews views = files.writeMap(tracking.map(), trajectory);
    double total = secondsSoFar();
    MapRun run =
        new MapRun(
            subject.name(),
            settings,
            sensors,
            tracking.health(),
            tracking.calibration(),
            track,
            views.points(),
            views.voxelMetres(),
            subject.truth().map(reference -> Evaluation.of(reference, trajectory)),
            new Timing(total, tracking.odometrySeconds(), total - trackedAt),
            warnings.lines());
    files.writeReport(new MapReporter(run).report(views));
    return run;
  }

  private void warnOfSilence(List<SensorHealth> sensors) {
    sensors.stream()
        .filter(sensor -> sensor.messages() == 0)
        .forEach(s -> warnings.add(s.topic().name() + " has no messages in the time mapped"));
  }

  private void warnOfDoubt(List<Stretch> doubtful) {
    if (!doubtful.isEmpty()) {
      warnings.add(
          Figures.format(
              "Tracking was doubtful in %s, first at %.1f s: quality.csv marks the scans, which"
                  + " were left out of the map",
              Figures.count(doubtful.size(), "stretch", "stretches"),
              doubtful.getFirst().fromSeconds()));
    }
  }

  private double secondsSoFar() {
    return Nanos.toSeconds(System.nanoTime() - started);
  }
}
