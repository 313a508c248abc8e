package headland.workflows;

import headland.core.geometry.Pose;
import headland.core.geometry.Trajectory;
import headland.formats.atlas.AtlasFile;
import headland.formats.atlas.AtlasIndex;
import headland.formats.geo.Georeference;
import headland.mapping.backend.Correction;
import headland.report.map.MapViews;
import headland.report.map.Track;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** Writes the results of a corrected run, and what it takes over from an earlier map. */
record MapOutputs(MapFiles files, AtlasFile atlas, Optional<SavedMap> earlier) {
  Track writePoses(Attempts.Result<MapKeeper> kept, Correction correction, LongUnaryOperator clock)
      throws IOException {
    Tracking tracking = kept.tracking();
    Trajectory trajectory = worldFromBody(kept, correction).retimed(clock);
    QualityLog quality =
        new QualityLog(trajectory, tracking.qualitiesAlong(trajectory), tracking.startTime());
    files.writePoses(tracking.levelTrajectory().retimed(clock), quality, correction.origin());
    files.writeLoops(correction.loops(), kept.sensors().bodyFrom(kept.sensors().lidar()), clock);
    return quality.track();
  }

  /** Writes all the points, completes the atlas, and returns the pictures for the report. */
  MapViews writeMap(
      Attempts.Result<MapKeeper> kept, Correction correction, Optional<Georeference> georeference) {
    MapKeeper keeper = kept.sink();
    Trajectory trajectory = worldFromBody(kept, correction);
    List<AtlasIndex.StoredView> views = new ArrayList<>();
    earlier.ifPresent(map ->
        map.index()
            .views()
            .forEach(view ->
                views.add(
                    new AtlasIndex.StoredView(
                        view.worldFromLidar(), atlas.copy(map.file(), view.points())))));
    MapViews pictures =
        new MapViews(trajectory, keeper.map().voxelMetres(), CorrectionMarks.of(correction, views));
    views.addAll(keeper.viewsOn(correction.worldFromLidar()));
    double cellMetres = earlier.map(map -> map.index().cellMetres()).orElseGet(keeper::cellMetres);
    try (MapWriter writer = new MapWriter(files, atlas, earlier, georeference, pictures)) {
      List<AtlasIndex.StoredTile> tiles =
          writer.write(keeper.map(), trajectory, files.settings().threads());
      int crs = georeference.map(placed -> placed.crs().code()).orElse(0);
      atlas.finish(
          new AtlasIndex(
              cellMetres, pictures.voxelMetres(), correction.origin(), crs, views, tiles));
    }
    return pictures;
  }

  private static Trajectory worldFromBody(Attempts.Result<MapKeeper> kept, Correction correction) {
    Pose lidarFromBody = kept.sensors().bodyFrom(kept.sensors().lidar()).inverse();
    return correction.worldFromLidar().map(pose -> pose.times(lidarFromBody));
  }
}
