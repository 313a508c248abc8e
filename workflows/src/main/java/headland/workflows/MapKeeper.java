package headland.workflows;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.formats.atlas.AtlasFile;
import headland.formats.atlas.AtlasIndex;
import headland.formats.atlas.Block;
import headland.mapping.atlas.Atlas;
import headland.mapping.atlas.ViewPicker;
import headland.mapping.map.MapBuilder;
import headland.mapping.odometry.Course;
import headland.mapping.odometry.ScanQuality.Status;
import headland.mapping.odometry.TrackedScan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps what the map needs of each scan on disk, until the trajectory is final. */
final class MapKeeper implements ScanSink {
  private final OptionalDouble voxelMetres;
  private final Pose bodyFromLidar;
  private final SubmapFile submaps;
  private final AtlasFile atlas;
  private final ViewPicker picker;
  private final List<Long> times = new ArrayList<>();
  private final List<Block> views = new ArrayList<>();
  private @Nullable MapBuilder map;

  /** Empties both files. */
  MapKeeper(OptionalDouble voxelMetres, Pose bodyFromLidar, SubmapFile submaps, AtlasFile atlas)
      throws IOException {
    this.voxelMetres = voxelMetres;
    this.bodyFromLidar = bodyFromLidar;
    this.submaps = submaps;
    this.atlas = atlas;
    picker = new ViewPicker(bodyFromLidar);
    submaps.clear();
    atlas.clear();
  }

  @Override
  public void add(TrackedScan scan) {
    if (map == null && scan.points().size() > 0) {
      map =
          new MapBuilder(
              voxelMetres.orElse(MapBuilder.voxelMetresFor(scan.points())),
              bodyFromLidar.translation(),
              submaps);
    }
    if (map != null && scan.quality().status() == Status.DOUBTFUL) {
      map.cut();
    } else if (map != null) {
      map.add(new StampedPose(scan.time(), scan.worldFromBody()), scan.points());
    }
    picker
        .pick(scan)
        .ifPresent(view -> {
          times.add(view.time());
          views.add(atlas.append(view.points()));
        });
  }

  /** Once a scan has had points. */
  MapBuilder map() {
    return Objects.requireNonNull(map);
  }

  double cellMetres() {
    return Atlas.cellMetresFor(views.size(), this::points);
  }

  Atlas atlas(Course course, double cellMetres) {
    return Atlas.along(course, times, cellMetres, this::points);
  }

  List<AtlasIndex.StoredView> viewsOn(Trajectory worldFromLidar) {
    return IntStream.range(0, views.size())
        .mapToObj(i ->
            new AtlasIndex.StoredView(
                new StampedPose(times.get(i), worldFromLidar.at(times.get(i))), views.get(i)))
        .toList();
  }

  private Cloud points(int view) {
    return atlas.read(views.get(view));
  }
}
