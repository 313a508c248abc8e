package headland.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.ImuSample;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import headland.formats.bag.BagRecorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingsTest {
  private static final String CALIBRATION =
      "T_imu_link_os_sensor: [[1, 0, 0, 0.5], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]\n";

  @TempDir Path folder;
  private final Warnings warnings = new Warnings();

  @Test
  void aSequenceFolderWithoutTfTakesItsRigFromTheCalibration() throws IOException {
    Rig rig = sequence("os_sensor", "imu_link", Rig.EMPTY, CALIBRATION);
    assertThat(origin(rig, "imu_link", "os_sensor")).isEqualTo(new Vec3(0.5, 0, 0));
    assertThat(warnings.lines()).isEmpty();
  }

  @Test
  void theCalibrationBeatsTfWhichCompletesIt() throws IOException {
    Rig tf = new Rig(List.of(link("base_link", "imu_link", 1), link("base_link", "os_sensor", 2)));
    Rig rig = sequence("os_sensor", "imu_link", tf, CALIBRATION);
    assertThat(origin(rig, "imu_link", "os_sensor")).isEqualTo(new Vec3(0.5, 0, 0));
    assertThat(origin(rig, "base_link", "os_sensor")).isEqualTo(new Vec3(2, 0, 0));
    assertThat(warnings.lines()).singleElement().asString().contains("and TF differ by 0.500 m");
  }

  @Test
  void cloudsInOustersLidarFrameAreTurnedToItsSensorFrame() throws IOException {
    Rig rig = sequence("os_lidar", "imu_link", Rig.EMPTY, CALIBRATION);
    Vec3 ahead = rig.find("imu_link", "os_lidar").orElseThrow().apply(Vec3.X);
    assertThat(ahead.distanceTo(new Vec3(-0.5, 0, 0.03618))).isLessThan(1e-12);
    assertThat(warnings.lines()).singleElement().asString().contains("'os_lidar'", "half turn");
  }

  @Test
  void theCalibrationsTopicTiesAnImuFrameOfAnotherName() throws IOException {
    Rig rig = sequence("os_sensor", "gx5", Rig.EMPTY, CALIBRATION + "imu0: {rostopic: /ms/imu}");
    assertThat(origin(rig, "gx5", "os_sensor")).isEqualTo(new Vec3(0.5, 0, 0));
    assertThat(warnings.lines()).singleElement().asString().contains("taken to be imu_link");
  }

  @Test
  void aCalibrationOfOtherSensorsIsNotAppliedToThese() throws IOException {
    Rig rig = sequence("velodyne", "gx5", Rig.EMPTY, CALIBRATION + "imu0: {rostopic: /other}");
    assertThat(rig.frames()).containsExactly("imu_link", "os_sensor");
    assertThat(warnings.lines()).hasSize(2).allMatch(line -> line.contains("does not name"));
  }

  @Test
  void aNamedRigFileReplacesTheOneBesideTheBag() throws IOException {
    sequence("os_sensor", "imu_link", Rig.EMPTY, CALIBRATION);
    Path named = Files.writeString(folder.resolve("new.yaml"), CALIBRATION.replace("0.5", "0.75"));
    try (Recording recording =
        Recordings.open(List.of(folder.resolve("run.bag")), named, warnings)) {
      assertThat(origin(recording.rig(), "imu_link", "os_sensor").x()).isEqualTo(0.75);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', missing.bag, does not exist",
    "'', '', is an empty folder",
    "notes.txt, '', holds no bags and no scans",
    "notes.bag, notes.bag, is not a ROS 1 bag",
    "run.db3, '', an MCAP file or a ROS 2 database"
  })
  void whatIsNoRecordingIsRefusedWithTheCause(String present, String named, String cause)
      throws IOException {
    if (!present.isEmpty()) {
      Files.writeString(folder.resolve(present), "Some text that is no recording.");
    }
    assertThatThrownBy(() -> Recordings.open(List.of(folder.resolve(named)), warnings))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(folder.resolve(named).toString(), cause);
  }

  private Rig sequence(String lidarFrame, String imuFrame, Rig tf, String calibration)
      throws IOException {
    Topic lidar = new Topic("/ouster/points", "", Sensor.LIDAR, lidarFrame, 1);
    Topic imu = new Topic("/ms/imu", "", Sensor.IMU, "/" + imuFrame, 1);
    List<Entry> entries =
        List.of(
            new Entry(lidar, 1, Scan.untimed(1, Cloud.allocate(0))),
            new Entry(imu, 2, new ImuSample(2, Vec3.ZERO, Vec3.Z)));
    new BagRecorder(BagRecorder.Compression.NONE, Map.of())
        .write(new ListedRecording(tf, entries), folder.resolve("run.bag"));
    Files.writeString(folder.resolve("calibration.yaml"), calibration);
    try (Recording recording = Recordings.open(List.of(folder), warnings)) {
      return recording.rig();
    }
  }

  private static Link link(String parent, String child, double x) {
    return new Link(parent, child, new Pose(Rotation.IDENTITY, new Vec3(x, 0, 0)));
  }

  private static Vec3 origin(Rig rig, String target, String source) {
    return rig.find(target, source).orElseThrow().translation();
  }
}
