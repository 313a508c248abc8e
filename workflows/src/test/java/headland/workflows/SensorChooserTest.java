package headland.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.formats.ListedRecording;
import headland.workflows.SensorOptions.Aid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SensorChooserTest {
  private static final Topic SPARSE = new Topic("/sparse", "cloud", Sensor.LIDAR, "low", 200);
  private static final Topic DENSE = new Topic("/dense", "cloud", Sensor.LIDAR, "top", 100);
  private static final Topic IMU = new Topic("/imu", "imu", Sensor.IMU, "imu", 1000);
  private static final Topic WHEELS = new Topic("/odom", "odom", Sensor.WHEELS, "base_link", 100);
  private static final Pose UP = new Pose(Rotation.IDENTITY, Vec3.Z);

  private final Warnings warnings = new Warnings();
  private Rig rig =
      new Rig(List.of(new Rig.Link("base_link", "top", UP), new Rig.Link("top", "imu", UP)));
  private SensorOptions options = SensorOptions.AUTOMATIC;

  @Test
  void takesTheDenserLidarAndSaysSo() {
    assertThat(choose(SPARSE, DENSE).lidar()).isEqualTo(DENSE);
    assertThat(warnings.lines()).singleElement().asString().contains("/dense is the densest");
  }

  @Test
  void mountsEverySensorOnTheBase() {
    ChosenSensors sensors = choose(DENSE, IMU, WHEELS);
    assertThat(sensors.body()).isEqualTo("base_link");
    assertThat(sensors.mounting().bodyFromImu().map(Pose::translation)).contains(Vec3.Z.times(2));
    assertThat(sensors.wheels()).contains(WHEELS);
    assertThat(warnings.lines()).isEmpty();
  }

  @Test
  void namedLidarNeedsNoSlashAndIsTheBodyWhenTheBaseIsNotLinked() {
    name(Sensor.LIDAR, "sparse");
    assertThat(choose(SPARSE, DENSE).body()).isEqualTo("low");
  }

  @Test
  void withoutTransformsTheImuAwaitsTheMotionAndTheWheelsAreLeftOut() {
    rig = Rig.EMPTY;
    ChosenSensors sensors = choose(DENSE, IMU, WHEELS);
    assertThat(sensors.topics()).containsExactly(DENSE, IMU);
    assertThat(sensors.lacksImuMounting()).isTrue();
    assertThat(warnings.lines()).singleElement().asString().contains("/odom", "--rig");
  }

  @Test
  void sensorInTheLidarsOwnFrameNeedsNoRig() {
    rig = Rig.EMPTY;
    Topic builtIn = new Topic("/lidar/imu", "imu", Sensor.IMU, "top", 10);
    assertThat(choose(DENSE, IMU, builtIn).imu()).contains(builtIn);
  }

  @Test
  void anotherEstimatorIsNotTakenForWheelsUnlessNamed() {
    Topic fused = new Topic("/odometry/filtered", "odom", Sensor.WHEELS, "base_link", 900);
    assertThat(choose(DENSE, fused, WHEELS).wheels()).contains(WHEELS);
    assertThat(choose(DENSE, fused).wheels()).isEmpty();
    name(Sensor.WHEELS, fused.name());
    assertThat(choose(DENSE, fused, WHEELS).wheels()).contains(fused);
  }

  @Test
  void leavesOutWhatTheUserDoesSilently() {
    options = SensorOptions.leavingOut(Aid.IMU);
    assertThat(choose(DENSE, IMU, WHEELS).topics()).containsExactly(DENSE, WHEELS);
    assertThat(warnings.lines()).isEmpty();
  }

  @Test
  void namedSensorThatCannotBeUsedIsAnError() {
    name(Sensor.IMU, "/odom");
    assertThatThrownBy(() -> choose(DENSE, IMU, WHEELS))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("--imu /odom", "/imu (imu)");
    name(Sensor.WHEELS, "/odom");
    assertThatThrownBy(() -> choose(SPARSE, WHEELS))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("--rig");
  }

  private void name(Sensor sensor, String topic) {
    options = new SensorOptions(Map.of(sensor, topic), Optional.empty(), Set.of());
  }

  private ChosenSensors choose(Topic... topics) {
    List<Entry> entries =
        Stream.of(topics)
            .map(t -> new Entry(t, 0, Scan.untimed(0, Cloud.allocate(t.equals(DENSE) ? 64 : 16))))
            .toList();
    return new SensorChooser(new ListedRecording(rig, entries), options, warnings).choose();
  }
}
