package headland.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.ImuSample;
import headland.core.recording.Entry;
import headland.core.recording.Topic;
import headland.core.time.Nanos;
import headland.mapping.odometry.ScanQuality;
import headland.mapping.odometry.ScanQuality.Status;
import headland.report.map.SensorHealth;
import headland.report.map.Stretch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RunLogsTest {
  @Test
  void stretchBridgesBriefRecoveriesAndNeverHidesDoubt() {
    assertThat(log("..ww..w.d.w.d......w").track().stretches())
        .extracting(Stretch::kind, Stretch::firstScan, Stretch::lastScan, Stretch::metres)
        .containsExactly(
            tuple(Stretch.Kind.WEAK, 2, 6, 5.0),
            tuple(Stretch.Kind.DOUBTFUL, 8, 12, 5.0),
            tuple(Stretch.Kind.WEAK, 19, 19, 1.0));
  }

  @Test
  void weakDirectionIsNamedAgainstTheTravel() {
    assertThat(log(".w.").track().stretches().getFirst().weakest())
        .isEqualTo(Stretch.Direction.SIDEWAYS);
  }

  @Test
  void csvHasOneLineForEachScan() {
    assertThat(log(".d").csv().lines())
        .containsExactly(
            "time,status,fit,weakest_x,weakest_y,weakest_z,weakest_sigma,bound_10m,bound_100m",
            "0.000000000,good,0.7500,1.0000,0.0000,0.0000,0.0002,,",
            "1.000000000,doubtful,0.7500,1.0000,0.0000,0.0000,0.0002,,");
  }

  @Test
  void sensorLogCountsGapsAndMeasuresTheDelay() {
    Topic topic = new Topic("/imu", "imu", Topic.Sensor.IMU, "imu", 0);
    SensorLog log = new SensorLog(topic);
    for (int i = 0; i <= 100; i++) {
      long time = Nanos.ofSeconds(i * 0.1);
      if (i != 20 && (i < 50 || i > 53)) {
        log.add(new Entry(topic, time + Nanos.ofSeconds(37), new ImuSample(time, Vec3.X, Vec3.X)));
      }
    }
    SensorHealth health = log.health();
    assertThat(health.gaps()).isEqualTo(2);
    assertThat(health.hertz()).isCloseTo(9.5, within(1e-9));
    assertThat(health.longestIntervalSeconds()).isCloseTo(0.5, within(1e-9));
    assertThat(health.delaySeconds()).isCloseTo(37, within(1e-9));
  }

  /** A scan a second and a metre along y, for each letter: good, weak or doubtful. */
  private static QualityLog log(String statuses) {
    List<StampedPose> poses =
        IntStream.range(0, statuses.length())
            .mapToObj(i ->
                new StampedPose(i * Nanos.PER_SECOND, new Pose(Rotation.IDENTITY, Vec3.Y.times(i))))
            .toList();
    List<ScanQuality> scans =
        statuses
            .chars()
            .mapToObj(c -> c == 'w' ? Status.WEAK : c == 'd' ? Status.DOUBTFUL : Status.GOOD)
            .map(status -> new ScanQuality(status, 0.75, Vec3.X, 0.0002, 0.0001, true))
            .toList();
    return new QualityLog(new Trajectory(poses), scans, 0);
  }
}
