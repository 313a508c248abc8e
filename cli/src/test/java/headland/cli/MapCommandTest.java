package headland.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.Warnings;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.recording.Entry;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.core.testing.TestData;
import headland.formats.ListedRecording;
import headland.formats.bag.BagRecorder;
import headland.formats.rig.RigFiles;
import headland.formats.trajectory.TrajectoryFiles;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.jr.ob.JSON;

class MapCommandTest {
  private static final PolytunnelRecording SIMULATION =
      new PolytunnelRecording(PolytunnelSettings.DEFAULT.withLidars(Lidars.VELODYNE).withLength(4));
  private static final List<Entry> ENTRIES = ListedRecording.entriesOf(SIMULATION);

  @TempDir static Path shared;
  @TempDir Path folder;

  @BeforeAll
  static void mapOnce() {
    writeBag(bag(), SIMULATION.rig(), ENTRIES.stream());
    assertThat(Invocation.of("map", bag(), "-o", first(), "--threads", 1).status()).isZero();
  }

  @Test
  void followsTheBaseInLevelWorldWithOnePoseEachScan() throws IOException {
    Trajectory path = TrajectoryFiles.read(first().resolve("trajectory.tum"), new Warnings());
    Vec3 moved = path.pose(path.size() - 1).translation().minus(path.pose(0).translation());
    Vec3 start = SIMULATION.worldFromBase(path.time(0)).translation();
    Vec3 truth = SIMULATION.worldFromBase(path.span().end()).translation().minus(start);

    assertThat(path.size()).isEqualTo(ENTRIES.stream().filter(e -> is(e, Sensor.LIDAR)).count());
    assertThat(moved.norm()).isCloseTo(truth.norm(), within(0.05));
    assertThat(moved.z()).isCloseTo(truth.z(), within(0.08));
    assertThat(Files.readAllLines(first().resolve("quality.csv"))).hasSize(path.size() + 1);
  }

  @Test
  void threadsChangeNoByteAndJsonIsAloneOnStandardOutput() {
    Invocation result = map(bag(), "--threads", 2, "--json");

    for (String name :
        List.of(
            "trajectory.tum",
            "odometry.tum",
            "quality.csv",
            "map.las",
            "height.tif",
            "atlas.bin")) {
      assertThat(out().resolve(name)).hasSameBinaryContentAs(first().resolve(name));
    }
    assertThat(out().resolve("run.json")).content().isEqualToIgnoringNewLines(result.out());
    assertThat(JSON.std.mapFrom(result.out()))
        .containsKeys("version", "scans", "seconds", "warnings", "settings", "sensors")
        .containsEntry("crs", "EPSG:32630")
        .containsEntry("body", "base_link");
  }

  @Test
  void withoutGnssTheWorldIsTheStartFrame() throws IOException {
    assertThat(JSON.std.mapFrom(map(bag(), "--without", "gnss", "--json").out()))
        .containsEntry("origin", null);

    assertThat(out().resolve("trajectory.geojson")).doesNotExist();
    assertThat(
            TrajectoryFiles.read(out().resolve("trajectory.tum"), new Warnings())
                .pose(0)
                .translation()
                .norm())
        .isLessThan(0.01);
  }

  @Test
  void refusesAidsThatCannotBeRight() throws IOException {
    Path elsewhen =
        Files.writeString(
            folder.resolve("old.csv"),
            "time,latitude,longitude,altitude\n5,52,-2,90\n6,52,-2,90\n");

    assertBadInput(map(bag(), "--gnss", elsewhen), "old.csv runs from 5");
    assertBadInput(map(bag(), "--gnss", elsewhen, "--without", "gnss"), "contradict");
    assertBadInput(map(bag(), "--extend", folder), "holds no atlas.bin");
    assertBadInput(map(bag(), "--extend", first(), "--map-voxel", 0.3), "voxel");
    assertBadInput(
        Invocation.of("map", bag(), "--extend", first(), "-o", first()), "another folder");
    assertThat(out()).doesNotExist();
  }

  @Test
  void localizeFindsTheRecordingInItsOwnMap() throws IOException {
    Invocation result = Invocation.of("localize", bag(), "--map", first(), "-o", out(), "--json");

    assertThat(JSON.std.mapFrom(result.out()))
        .containsKeys("localised", "ambiguous", "searching", "metres_to_first");
    Trajectory mapped = TrajectoryFiles.read(first().resolve("trajectory.tum"), new Warnings());
    assertThat(TrajectoryFiles.read(out().resolve("trajectory.tum"), new Warnings()).poses())
        .allMatch(
            one -> one.pose().translation().distanceTo(mapped.at(one.time()).translation()) < 0.03);
  }

  @Test
  void rerunReplacesItsOwnFilesAndKeepsTheUsers() throws IOException {
    map(bag(), "--to", 1, "--map-format", "ply");
    assertThat(out().resolve("map.ply")).isNotEmptyFile();
    Files.writeString(out().resolve("map.las"), "mine");

    assertThat(map(bag(), "--to", 1).err()).contains("map.las", "would be overwritten");
    assertThat(map(bag(), "--to", 1, "--map-format", "NONE").status()).isZero();

    assertThat(out().resolve("map.ply")).doesNotExist();
    assertThat(out().resolve("map.las")).hasContent("mine");
  }

  @Test
  void failedRunLeavesTheEarlierOneAndAnotherCommandIsRefused() throws IOException {
    String before = Files.readString(first().resolve("run.json"));

    assertBadInput(Invocation.of("map", bag(), "-o", first(), "--to", 0.001), "no scan");
    assertBadInput(Invocation.of("demo", "-o", first()), "headland map");

    assertThat(first().resolve("run.json")).hasContent(before);
    assertThat(first()).isDirectoryNotContaining("glob:**staging");
  }

  @Test
  void rigFileBringsBackSensorsThatHadNoTransform() {
    Path bare = writeBag(folder.resolve("bare.bag"), Rig.EMPTY, ENTRIES.stream().limit(600));
    Path rig = folder.resolve("rig.yaml");
    RigFiles.write(rig, SIMULATION.rig());

    assertThat(map(bare).err()).contains("odom was left out", "extrinsic is missing", "--rig");
    assertThat(map(bare, "--rig", rig).out()).contains("IMU /ms/imu/data", "Wheels");
    assertThat(map(bare, "--rig", rig, "--without", "IMU, gnss").out()).doesNotContain("IMU /");
  }

  @Test
  void hostileNamesStayTextInThePage() {
    String name = "<img src=x onerror=alert(1)>";
    Topic topic = new Topic("/" + name, "", Sensor.LIDAR, name, 5);
    Stream<Entry> scans =
        ENTRIES.stream()
            .filter(entry -> is(entry, Sensor.LIDAR))
            .limit(5)
            .map(entry -> new Entry(topic, entry.recordTime(), entry.message()));

    map(writeBag(folder.resolve(name + ".bag"), Rig.EMPTY, scans));

    assertThat(out().resolve("report.html"))
        .content()
        .doesNotContain("<img src=x")
        .contains("<code>/&lt;img src", "&gt;.bag</h1>");
  }

  @Test
  void badInputIsNamedAndLeavesNoFolder() throws IOException {
    Path notes = Files.writeString(shared.resolve("notes.bag"), "These are not messages.");
    Stream<Entry> blind = ENTRIES.stream().filter(entry -> !is(entry, Sensor.LIDAR));

    assertBadInput(map(folder.resolve("missing.bag")), "missing.bag");
    assertBadInput(map(folder), "empty folder");
    assertBadInput(map(notes), "notes.bag", "not a ROS");
    assertBadInput(
        map(writeBag(shared.resolve("blind.bag"), Rig.EMPTY, blind)),
        "no LiDAR",
        "/ms/imu/data (sensor_msgs/Imu)");
    assertThat(out()).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "--lidar, /none, /velodyne_points",
    "--from, 900, past the end",
    "--map-voxel, 5, metres",
    "--map-format, xyz, xyz",
    "--without, lidar, lidar",
    "--rig, none.yaml, none.yaml"
  })
  void badOptionIsNamed(String option, String value, String cause) {
    assertBadInput(map(bag(), option, value), cause);
  }

  @Test
  void mapsRealScansFromFolder() {
    Invocation result = map(TestData.path("lidar/kitti-01"), "--json");

    Map<String, Object> run = JSON.std.mapFrom(result.out());
    assertThat(run).containsEntry("scans", 30);
    // The length of KITTI's ground truth over these scans.
    assertThat((Double) run.get("metres")).isCloseTo(28.3, within(0.3));
  }

  private Invocation map(Path input, Object... options) {
    return Invocation.of(
        Stream.concat(Stream.of("map", input, "-o", out()), Stream.of(options)).toArray());
  }

  private static void assertBadInput(Invocation result, String... causes) {
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(causes).doesNotContain("Exception");
    assertThat(result.err().lines()).hasSizeLessThan(3);
  }

  private static Path writeBag(Path file, Rig rig, Stream<Entry> entries) {
    new BagRecorder(BagRecorder.Compression.NONE, Map.of())
        .write(new ListedRecording(rig, entries.toList()), file);
    return file;
  }

  private static boolean is(Entry entry, Sensor sensor) {
    return entry.topic().sensor() == sensor;
  }

  private static Path bag() {
    return shared.resolve("run.bag");
  }

  private static Path first() {
    return shared.resolve("first");
  }

  private Path out() {
    return folder.resolve("out");
  }
}
