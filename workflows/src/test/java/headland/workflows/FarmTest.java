package headland.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geodesy.Geodetic;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.Pose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.recording.Recording;
import headland.core.testing.Gdal;
import headland.core.time.Nanos;
import headland.core.time.TimeWindow;
import headland.formats.atlas.AtlasIndex;
import headland.formats.trajectory.TrajectoryFiles;
import headland.mapping.localization.Fix;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import headland.simulation.polytunnel.Season;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One simulated farm: mapped out and back in June, then visited in February with its own rig. */
class FarmTest {
  private static final PolytunnelSettings JUNE =
      PolytunnelSettings.DEFAULT
          .withLidars(Lidars.VELODYNE)
          .withSeed(21)
          .withLength(36)
          .withLaps(2);
  private static final PolytunnelRecording FIRST = new PolytunnelRecording(JUNE, 2);
  private static final PolytunnelRecording LATER =
      new PolytunnelRecording(JUNE.withSeason(Season.FEBRUARY).withLength(60).withLaps(1), 2);
  private static final TimeWindow IN_THE_TUNNEL = new TimeWindow(30, Double.POSITIVE_INFINITY);

  @TempDir static Path folder;
  private static MapResult map;
  private static Pose trueFromMap;

  @BeforeAll
  static void mapInJune() {
    map = new MapWorkflow(MapSettings.DEFAULT.withThreads(2)).run(FIRST, folder.resolve("june"));
    trueFromMap = siteFrame().from(map.run().correction().origin().orElseThrow().frame());
  }

  @Test
  void placesThePathOnTheEarth() {
    assertThat(worstError(map.trajectory(), FIRST)).isLessThan(0.15);
    assertThat(map.document()).containsEntry("crs", "EPSG:32630");
  }

  @Test
  void listsLoopsThatAreTrue() throws IOException {
    List<String> lines = Files.readAllLines(map.folder().resolve("loops.csv"));

    assertThat(lines).hasSizeGreaterThan(2).first().asString().startsWith("time_a,time_b,x,y,z");
    for (String line : lines.subList(1, lines.size())) {
      double[] cells =
          Pattern.compile(",").splitAsStream(line).mapToDouble(Double::parseDouble).toArray();
      Pose step =
          FIRST
              .worldFromBase(Nanos.ofSeconds(cells[0]))
              .stepTo(FIRST.worldFromBase(Nanos.ofSeconds(cells[1])));
      assertThat(step.translation().distanceTo(Vec3.of(cells, 2))).isLessThan(0.06);
    }
  }

  @Test
  void gdalFindsTheGroundWhereTheRobotStarted() {
    Geodetic ground =
        siteFrame()
            .toGeodetic(
                FIRST.truth().at(FIRST.span().start() + 5 * Nanos.PER_SECOND).translation());

    String height =
        Gdal.run(
            "gdallocationinfo",
            "-valonly",
            "-wgs84",
            map.folder().resolve("height.tif"),
            ground.longitudeDegrees(),
            ground.latitudeDegrees());

    assertThat(Double.parseDouble(height)).isCloseTo(ground.height(), within(0.25));
    assertThat(Gdal.run("ogrinfo", "-al", "-so", map.folder().resolve("trajectory.geojson")))
        .contains("3D Line String", "(-2.38");
  }

  @Test
  void localisesInAnotherSeasonUntilTheMapEnds() throws IOException {
    var settings =
        new LocalizeSettings(SensorOptions.AUTOMATIC, Optional.empty(), IN_THE_TUNNEL, 2);

    LocalizeResult result =
        new LocalizeWorkflow(settings).run(LATER, map.folder(), folder.resolve("found"));

    Trajectory found = TrajectoryFiles.read(folder.resolve("found/trajectory.tum"), new Warnings());
    assertThat(result.metresToFirst().orElseThrow()).isLessThan(10);
    assertThat((long) found.size()).isEqualTo(result.count(Fix.State.LOCALISED));
    assertThat(worstErrorInMap(found)).isLessThan(0.1);
    assertThat(Files.readAllLines(folder.resolve("found/states.csv")).getLast())
        .endsWith(",searching");
  }

  @Test
  void givesNoPoseOnAnotherFarm() {
    Recording other = new PolytunnelRecording(JUNE.withSeed(22).withLength(25).withLaps(1), 2);

    LocalizeResult result =
        new LocalizeWorkflow(LocalizeSettings.DEFAULT)
            .run(other, map.folder(), folder.resolve("lost"));

    assertThat(folder.resolve("lost/trajectory.tum")).isEmptyFile();
    assertThat(result.warnings()).anyMatch(line -> line.startsWith("No pose was found"));
    MapSettings extending =
        MapSettings.DEFAULT
            .withAids(MapAids.NONE.extending(map.folder()))
            .withSensors(SensorOptions.leavingOut(SensorOptions.Aid.GNSS))
            .withWindow(new TimeWindow(10, 20));
    assertThatThrownBy(() -> new MapWorkflow(extending).run(other, folder.resolve("refused")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("not found in the map");
    assertThat(folder.resolve("refused")).doesNotExist();
  }

  @Test
  void extendsTheMapAndKeepsAllOfIt() {
    MapSettings settings =
        MapSettings.DEFAULT
            .withAids(MapAids.NONE.extending(map.folder()))
            .withWindow(IN_THE_TUNNEL);

    MapResult both = new MapWorkflow(settings).run(LATER, folder.resolve("both"));

    assertThat(worstErrorInMap(both.trajectory())).isLessThan(0.1);
    assertThat(both.document().get("origin")).isEqualTo(map.document().get("origin"));
    try (SavedMap before = SavedMap.open(map.folder());
        SavedMap after = SavedMap.open(both.folder())) {
      assertThat(after.atlas().size()).isGreaterThan(before.atlas().size() + 100);
      assertThat(after.atlas().view(50).points().x())
          .isEqualTo(before.atlas().view(50).points().x());
      for (AtlasIndex.StoredTile old : before.index().tiles()) {
        assertThat(after.index().tiles())
            .filteredOn(tile -> tile.corner().equals(old.corner()))
            .singleElement()
            .matches(tile -> tile.points().length() >= old.points().length());
      }
    }
    assertThat(both.run().points()).isGreaterThan(map.run().points() * 5 / 4);
  }

  /** Less the first map's own error of position, which later runs inherit. */
  private static double worstErrorInMap(Trajectory path) {
    return worstError(path, LATER) - worstError(map.trajectory(), FIRST);
  }

  private static double worstError(Trajectory path, PolytunnelRecording recording) {
    return path.poses().stream()
        .mapToDouble(one ->
            trueFromMap
                .apply(one.pose().translation())
                .distanceTo(recording.worldFromBase(one.time()).translation()))
        .max()
        .orElseThrow();
  }

  private static LocalFrame siteFrame() {
    return new LocalFrame(
        new Geodetic(
            FIRST.site().latitudeDegrees(),
            FIRST.site().longitudeDegrees(),
            FIRST.site().height()));
  }
}
