package headland.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.ImuSample;
import headland.core.message.Message;
import headland.core.message.Scan;
import headland.core.message.WheelSample;
import headland.core.time.Nanos;
import headland.mapping.odometry.Mounting;
import headland.mapping.odometry.ScanQuality.Status;
import headland.simulation.polytunnel.Crop;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelSettings;
import headland.simulation.polytunnel.Season;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The odometry on simulated drives, scored against their truth. */
class OdometryTest {
  private static final PolytunnelSettings SHORT =
      PolytunnelSettings.DEFAULT.withLidars(Lidars.VELODYNE).withLength(25).withSeed(11);
  private static final Drive DRIVE = Drive.of(SHORT.withMovingStart(true));

  /** A few times what a clean drive gives, and far below a slip of one bay. */
  private static final double GOOD_METRES = 0.02;

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  void tracksFromMovingStartWithAnyAids(boolean imu, boolean wheels) {
    Drive.Result result = DRIVE.using(imu, wheels).track(1);
    assertThat(result.ate()).isLessThan(GOOD_METRES);
    assertThat(result.count(Status.DOUBTFUL)).isZero();
    assertThat(result.warnings()).isEmpty();
  }

  @Test
  void standsStillAmongLeavesInTheWind() {
    Drive standing = Drive.of(SHORT.withCrop(Crop.RASPBERRY).withLength(5));
    assertThat(standing.using(true, false).track(1).ate()).isLessThan(GOOD_METRES);
  }

  @Test
  void threadsChangeNoBit() {
    assertThat(DRIVE.track(3).path()).isEqualTo(DRIVE.track(1).path());
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.03, 0.03})
  void learnsTheImuClockOffset(double seconds) {
    Drive.Result result =
        changing(
                ImuSample.class,
                s ->
                    new ImuSample(
                        s.time() + Nanos.ofSeconds(seconds), s.angularVelocity(), s.acceleration()))
            .track(1);
    double truth = DRIVE.recording().imuClockOffset() + seconds;
    assertThat(result.calibration().imuClockOffsetSeconds()).isCloseTo(truth, within(0.002));
    assertThat(result.ate()).isLessThan(GOOD_METRES);
  }

  @Test
  void learnsTheWheelScale() {
    Drive fast =
        changing(
            WheelSample.class,
            s ->
                new WheelSample(
                    s.time(), s.odometryFromBase(), s.velocity().times(1.1), s.angularVelocity()));
    double ratio =
        DRIVE.track(1).calibration().wheelScale() / fast.track(1).calibration().wheelScale();
    assertThat(ratio).isCloseTo(1.1, within(0.01));
  }

  @Test
  void wheelsThatGiveOnlyPosesStillServe() {
    Drive poses =
        changing(
            WheelSample.class,
            s -> new WheelSample(s.time(), s.odometryFromBase(), Vec3.ZERO, Vec3.ZERO));
    assertThat(poses.track(1).calibration().wheelScale())
        .isCloseTo(DRIVE.track(1).calibration().wheelScale(), within(0.005));
  }

  @Test
  void levelsTheWorldWithAnImuUpsideDown() {
    Rotation flip = Rotation.fromRollPitchYaw(Math.PI, 0, 0);
    Mounting usual = DRIVE.mounting();
    Drive.Result result =
        changing(
                ImuSample.class,
                s ->
                    new ImuSample(
                        s.time(), flip.apply(s.angularVelocity()), flip.apply(s.acceleration())))
            .with(
                new Mounting(
                    usual.bodyFromLidar(),
                    usual.bodyFromImu().map(pose -> pose.times(new Pose(flip, Vec3.ZERO))),
                    usual.bodyFromWheels()))
            .track(1);
    Rotation level =
        result.calibration().levelFromWorld().times(result.path().pose(100).rotation());
    Rotation truth = DRIVE.recording().worldFromBase(result.path().time(100)).rotation();
    assertThat(level.inverse().apply(Vec3.Z).distanceTo(truth.inverse().apply(Vec3.Z)))
        .isLessThan(0.02);
    assertThat(result.ate()).isLessThan(GOOD_METRES);
  }

  @ParameterizedTest
  @CsvSource({"0, 8", "8, 12", "15, 99"})
  void carriesOnWhileTheImuIsSilentAndSaysSo(double from, double to) {
    Drive.Result result =
        without(m -> m instanceof ImuSample && DRIVE.during(m, from - 0.5, to)).track(1);
    assertThat(result.ate()).isLessThan(GOOD_METRES);
    assertThat(result.warnings()).singleElement().asString().contains("no IMU samples");
  }

  @Test
  void bridgesSecondsWithoutScans() {
    assertThat(without(m -> m instanceof Scan && DRIVE.during(m, 10, 14)).track(1).ate())
        .isLessThan(GOOD_METRES);
  }

  @Test
  void marksGapThatNothingBridges() {
    assertThat(without(m -> DRIVE.during(m, 10, 16)).track(1).count(Status.DOUBTFUL)).isPositive();
  }

  @Test
  void emptyScansGetDoubtfulPoses() {
    Drive.Result result =
        changing(
                Scan.class,
                s -> DRIVE.during(s, 10, 11) ? Scan.untimed(s.time(), Cloud.allocate(0)) : s)
            .track(1);
    assertThat(result.count(Status.DOUBTFUL)).isBetween(9L, 11L);
    assertThat(result.ate()).isLessThan(GOOD_METRES);
  }

  @Test
  void wheelsHoldWhatBareGroundLeavesWeak() {
    Drive ground = changing(Scan.class, s -> DRIVE.during(s, 12, 99) ? groundOf(s) : s);
    Drive.Result result = ground.track(1);
    assertThat(result.qualities().getLast().status()).isNotEqualTo(Status.GOOD);
    assertThat(result.ate()).isLessThan(GOOD_METRES);
  }

  @Test
  void bareGroundWithNoOtherSensorIsDoubtful() {
    Drive ground = changing(Scan.class, s -> DRIVE.during(s, 12, 99) ? groundOf(s) : s);
    assertThat(ground.using(false, false).track(1).count(Status.DOUBTFUL)).isGreaterThan(50);
  }

  @ParameterizedTest
  @CsvSource({"VELODYNE, RASPBERRY", "OUSTER, STRAWBERRY"})
  void startsAnywhereInRowWithoutWheels(Lidars lidar, Crop crop) {
    Drive row =
        Drive.of(
            SHORT
                .withLidars(lidar)
                .withCrop(crop)
                .withSeason(Season.AUGUST)
                .withLength(18)
                .withMovingStart(true));
    for (int tenths = 100; tenths < 140; tenths += 7) {
      double from = tenths / 10.0;
      Drive part =
          row.with(row.messages().stream().filter(m -> row.during(m, from, from + 2)).toList());
      assertThat(part.using(true, false).track(1).ate()).isLessThan(2 * GOOD_METRES);
      assertThat(part.using(false, false).track(1).ate()).isLessThan(2 * GOOD_METRES);
    }
  }

  @Test
  void skipsSliverOfFirstSweep() {
    Message first =
        DRIVE.messages().stream().filter(Scan.class::isInstance).findFirst().orElseThrow();
    Drive.Result result =
        changing(
                Scan.class,
                s -> s.equals(first) ? new Scan(s.time(), s.points().first(1500), s.ages()) : s)
            .track(1);
    assertThat(result.ate()).isLessThan(GOOD_METRES);
    assertThat(result.warnings()).singleElement().asString().contains("part of a sweep");
  }

  @Test
  void skipsSliverOfLastSweep() {
    Message last = DRIVE.messages().stream().filter(Scan.class::isInstance).toList().getLast();
    Drive.Result result =
        changing(
                Scan.class,
                s -> s.equals(last) ? new Scan(s.time(), s.points().first(300), s.ages()) : s)
            .using(false, false)
            .track(1);
    assertThat(result.count(Status.DOUBTFUL)).isZero();
    assertThat(result.warnings()).singleElement().asString().contains("at the end");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1})
  void leavesOutWheelsThatAreWrongAndSaysSo(double factor) {
    Drive.Result result =
        changing(
                WheelSample.class,
                s ->
                    new WheelSample(s.time(), Pose.IDENTITY, s.velocity().times(factor), Vec3.ZERO))
            .track(1);
    assertThat(result.ate()).isLessThan(GOOD_METRES);
    assertThat(result.warnings()).singleElement().asString().contains("wheels disagreed");
  }

  @Test
  void givesUpAnImuThatIsMountedOtherwiseThanDeclared() {
    Rotation turn = Rotation.fromRollPitchYaw(0, 0, Math.PI);
    Drive.Result result =
        changing(
                ImuSample.class,
                s ->
                    new ImuSample(
                        s.time(), turn.apply(s.angularVelocity()), turn.apply(s.acceleration())))
            .track(1);
    assertThat(result.warnings()).anyMatch(line -> line.contains("IMU disagreed"));
    assertThat(result.count(Status.DOUBTFUL)).isPositive();
    assertThat(result.ate()).isLessThan(0.2);
  }

  @Test
  void marksScansFromStuckDriverAndClockThatJumpsBack() {
    Scan stuck =
        (Scan)
            DRIVE.messages().stream()
                .filter(m -> m instanceof Scan && DRIVE.during(m, 10, 11))
                .findFirst()
                .orElseThrow();
    Drive.Result frozen =
        changing(
                Scan.class,
                s -> DRIVE.during(s, 10, 12) ? new Scan(s.time(), stuck.points(), stuck.ages()) : s)
            .track(1);
    assertThat(frozen.count(Status.DOUBTFUL)).isGreaterThan(15);
    assertThat(frozen.ate()).isLessThan(GOOD_METRES);

    Drive jumped =
        changing(
            Scan.class,
            s ->
                DRIVE.during(s, 10, 99)
                    ? new Scan(s.time() - 2 * Nanos.PER_SECOND, s.points(), s.ages())
                    : s);
    assertThat(jumped.using(false, false).track(1).count(Status.DOUBTFUL)).isPositive();
  }

  /** The returns from the aisle's floor. */
  private static Scan groundOf(Scan scan) {
    Cloud all = scan.points();
    Cloud body = all.transformed(DRIVE.mounting().bodyFromLidar());
    int[] kept =
        IntStream.range(0, all.size())
            .filter(
                i -> body.z()[i] < 0.1 && Math.abs(body.y()[i]) < 0.6 && all.point(i).norm() < 8)
            .toArray();
    Cloud floor = Cloud.allocate(kept.length);
    float[] ages = new float[kept.length];
    for (int i = 0; i < kept.length; i++) {
      floor.x()[i] = all.x()[kept[i]];
      floor.y()[i] = all.y()[kept[i]];
      floor.z()[i] = all.z()[kept[i]];
      ages[i] = scan.ages()[kept[i]];
    }
    return new Scan(scan.time(), floor, ages);
  }

  private static <T extends Message> Drive changing(Class<T> type, Function<T, Message> change) {
    return DRIVE.with(
        DRIVE.messages().stream()
            .map(m -> type.isInstance(m) ? change.apply(type.cast(m)) : m)
            .toList());
  }

  private static Drive without(Predicate<Message> lost) {
    return DRIVE.with(DRIVE.messages().stream().filter(lost.negate()).toList());
  }
}
