package headland.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.core.time.TimeWindow;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.rigcheck.Finding;
import headland.report.map.Stretch;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One simulated drive, mapped with each fault of its clocks and its rig. */
class FaultsTest {
  private static final PolytunnelRecording SIMULATION =
      new PolytunnelRecording(
          PolytunnelSettings.DEFAULT.withLidars(Lidars.VELODYNE).withLength(25).withSeed(12), 2);
  private static final Tampered CLEAN = Tampered.of(SIMULATION);

  /** A coarse map, without GNSS, since only the odometry is looked at. */
  private static final MapSettings SETTINGS =
      new MapSettings(
          SensorOptions.leavingOut(SensorOptions.Aid.GNSS),
          MapAids.NONE,
          TimeWindow.ALL,
          Optional.empty(),
          OptionalDouble.of(1),
          2);

  @TempDir static Path folder;
  private static double cleanError;
  private static double errorWithoutImu;

  @BeforeAll
  static void mapWithoutFaults() {
    MapResult clean = map(CLEAN, SETTINGS);
    assertThat(clean.run().warnings()).isEmpty();
    assertThat(clean.run().rigCheck())
        .extracting(Finding::outcome)
        .containsExactly(Finding.Outcome.AGREES, Finding.Outcome.AGREES);
    cleanError = error(clean, 0);
    errorWithoutImu = error(map(CLEAN.without(Tampered.IMU), SETTINGS), 0);
  }

  static Stream<Fault> faults() {
    return Stream.concat(Fault.ofTime(SIMULATION.span().start()).stream(), Fault.ofRig().stream());
  }

  @ParameterizedTest
  @MethodSource("faults")
  void staysWithinTwiceTheErrorAndNamesTheFault(Fault fault) {
    MapResult result = map(fault.inject().apply(CLEAN), SETTINGS);

    boolean usesImu = result.run().sensors().imu().isPresent();
    assertThat(error(result, fault.lidarShift()))
        .isLessThan(2 * (usesImu ? cleanError : errorWithoutImu));
    if (fault.words().isEmpty()) {
      assertThat(result.run().warnings()).isEmpty();
    } else {
      assertThat(result.run().warnings()).anyMatch(line -> line.contains(fault.words()));
    }
  }

  @Test
  void marksTheScanAfterGapThatTheImuBridges() {
    MapResult result = map(CLEAN.without(Tampered.LIDAR.and(CLEAN.during(12, 14))), SETTINGS);
    assertThat(result.run().track().stretches())
        .singleElement()
        .matches(stretch -> Math.abs(stretch.fromSeconds() - 14) < 0.3);
  }

  @Test
  void keepsTheImuThroughDust() {
    MapResult result = map(CLEAN.dusting(CLEAN.during(8, 15), 2), SETTINGS);
    assertThat(result.run().sensors().imu()).isPresent();
    assertThat(result.run().track().stretches(Stretch.Kind.DOUBTFUL))
        .singleElement()
        .matches(stretch -> Math.abs(stretch.fromSeconds() - 8) < 0.3);
  }

  @Test
  void keepsTheImuThroughDustThatThickensSlowly() {
    Tampered dusty = CLEAN;
    for (int step = 0; step < 10; step++) {
      dusty = dusty.dusting(CLEAN.during(10 + 0.15 * step, 14), 14 - 1.3 * step);
    }
    MapResult result = map(dusty, SETTINGS);
    assertThat(result.run().sensors().imu()).isPresent();
    assertThat(error(result, 0)).isLessThan(0.05);
  }

  @Test
  void takesUpSceneThatClosesInAtOnce() {
    Pose baseFromLidar = CLEAN.rig().find("base_link", "velodyne").orElseThrow();
    long start = SIMULATION.span().start() + 12 * Nanos.PER_SECOND;
    Pose shedFromWorld = SIMULATION.worldFromBase(start).times(baseFromLidar).inverse();
    Tampered indoors =
        CLEAN
            .without(CLEAN.during(14, 99))
            .enclosing(
                CLEAN.during(11, 14),
                time -> shedFromWorld.times(SIMULATION.worldFromBase(time)).times(baseFromLidar),
                new Vec3(2.6, 1.1, 0.7));

    assertThat(map(indoors, SETTINGS).run().track().stretches(Stretch.Kind.DOUBTFUL))
        .singleElement()
        .matches(stretch -> stretch.toSeconds() < 12.2, "over within a second or so");
  }

  @Test
  void keepsAnImuThatIsSomeDegreesOff() {
    MapResult result = map(CLEAN.turningImu(Rotation.exp(Vec3.X.times(0.04))), SETTINGS);
    assertThat(result.run().sensors().imu()).isPresent();
    assertThat(error(result, 0)).isLessThan(2 * cleanError);
  }

  @Test
  void startingAgainGivesTheSameWithAnyThreads() {
    Tampered turned = CLEAN.turningImu(Rotation.exp(Vec3.Z));
    assertThat(map(turned, SETTINGS.withThreads(1)).trajectory())
        .isEqualTo(map(turned, SETTINGS).trajectory());
  }

  @Test
  void namesBaseThatFacesAnotherWayWithAndWithoutWheels() {
    Tampered turned =
        CLEAN.declaring("os_sensor", new Pose(Rotation.exp(Vec3.Z), Vec3.ZERO)::times);
    assertThat(map(turned, SETTINGS).run().warnings())
        .singleElement()
        .asString()
        .contains("wheels were left out", "extrinsic is wrong");
    assertThat(map(turned.without(Tampered.WHEELS), SETTINGS).run().warnings())
        .singleElement()
        .asString()
        .contains("travels at 5");
  }

  private static MapResult map(Tampered drive, MapSettings settings) {
    return new MapWorkflow(settings).run(drive.recording(), folder);
  }

  private static double error(MapResult result, long shift) {
    List<StampedPose> poses =
        result.trajectory().poses().stream()
            .map(pose -> new StampedPose(pose.time() - shift, pose.pose()))
            .toList();
    return Evaluation.of(SIMULATION.truth(), new Trajectory(poses)).ate().translation().rmse();
  }
}
