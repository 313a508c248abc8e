package headland.workflows;

import headland.core.Warnings;
import headland.core.geodesy.Origin;
import headland.core.geometry.Pose;
import headland.core.recording.Topic;
import headland.formats.geo.Crs;
import headland.formats.geo.Georeference;
import headland.mapping.atlas.Atlas;
import headland.mapping.backend.Aids;
import headland.mapping.backend.Backend;
import headland.mapping.backend.Correction;
import headland.mapping.backend.Loop;
import headland.mapping.backend.LoopFinder;
import headland.mapping.localization.Pilot;
import headland.mapping.odometry.Course;
import java.util.List;
import java.util.Optional;

/**
 * Gathers what can correct a tracked course, and applies it.
 *
 * @param gnss the recording's own receiver, whose antenna a given log is taken to share
 */
record Corrector(
    MapSettings settings,
    MapInputs inputs,
    Optional<Topic> gnss,
    Optional<SavedMap> earlier,
    Warnings warnings) {
  Correction correct(Attempts.Result<MapKeeper> kept) {
    ChosenSensors sensors = kept.sensors();
    Pose bodyFromLidar = sensors.bodyFrom(sensors.lidar());
    Course course = kept.tracking().course(bodyFromLidar);
    Atlas atlas = kept.sink().atlas(course, kept.sink().cellMetres());
    List<Loop> loops =
        settings.sensors().without().contains(SensorOptions.Aid.LOOPS)
            ? List.of()
            : new LoopFinder(course, atlas).find();
    warnOf(loops);
    Aids aids =
        new Aids(
            inputs.fixes().orElse(kept.tracking().fixes()),
            gnss.flatMap(sensors::findBodyFrom)
                .map(antenna -> bodyFromLidar.stepTo(antenna).translation()),
            settings.aids().fusion(),
            inputs
                .control()
                .map(file ->
                    new Aids.Control(
                        file.points(), file.frame(), bodyFromLidar.inverse().translation())),
            earlier.map(
                map -> new Aids.Earlier(Pilot.ties(course, atlas, map.atlas()), map.origin())));
    return new Backend(settings.threads(), warnings).correct(course, loops, aids);
  }

  /** How the results are projected, if they are on the Earth: as asked, as before, or to UTM. */
  Optional<Georeference> georeference(Correction correction) {
    if (correction.origin().isEmpty()) {
      inputs
          .crs()
          .ifPresent(_ -> warnings.add("--crs had no effect, since the map is not georeferenced"));
      return Optional.empty();
    }
    Origin origin = correction.origin().get();
    Crs crs =
        inputs
            .crs()
            .or(() -> earlier.map(map -> Crs.named("EPSG:" + map.index().crs())))
            .orElseGet(() -> Crs.utmAt(origin.position()));
    if (crs.shiftsDatum()) {
      warnings.add(
          crs.name()
              + " is on another datum than GNSS. It was reached without a grid of corrections, which can be off by metres");
    }
    return Optional.of(new Georeference(origin.frame(), crs));
  }

  private void warnOf(List<Loop> loops) {
    if (loops.stream().filter(loop -> loop.outcome() == Loop.Outcome.BEYOND_DRIFT).count() > 1) {
      warnings.add(
          "Places were recognised further off than the odometry should have drifted, and were not closed: it may have slipped. The report shows them");
    }
  }
}
