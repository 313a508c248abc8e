package headland.simulation.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.message.ImuSample;
import headland.core.message.Scan;
import headland.core.message.WheelSample;
import headland.core.time.Nanos;
import headland.simulation.Noise;
import headland.simulation.scene.Film;
import headland.simulation.scene.Ground;
import headland.simulation.scene.Rod;
import headland.simulation.scene.Rods;
import headland.simulation.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SensorsTest {
  private static final Noise NOISE = new Noise(11);
  private static final Site SITE =
      new Site(52, -2, 90, new Pose(Rotation.fromRollPitchYaw(0.01, 0.02, 1), Vec3.ZERO));
  private static final Ground GROUND =
      new Ground(new Vec3(-9, -9, 0), new Vec3(20, 20, 0), (x, y) -> 0.03 * NOISE.smooth(x, y));
  private static final Motion CORNER =
      Driver.drive(List.of(Vec3.ZERO, new Vec3(6, 0, 0), new Vec3(6, 6, 0)), GROUND, false, NOISE);
  private static final Motion STRAIGHT =
      Driver.drive(List.of(Vec3.ZERO, new Vec3(400, 0, 0)), GROUND, true, NOISE);
  private static final Pose MAST =
      new Pose(Rotation.fromRollPitchYaw(0.1, -0.1, 0.2), new Vec3(0.3, 0.1, 0.9));

  @Test
  void integratingAPerfectImuRetracesTheTruth() {
    Imu imu = new Imu(CORNER, SITE, MAST, 0, NOISE);
    Vec3 gravity = new Vec3(0, 0, -9.81247); // WGS84 normal gravity at 52 degrees.
    Vec3 spin = new Vec3(0, 4.4895e-5, 5.7463e-5);
    Pose start = SITE.worldFromSite().times(CORNER.siteFromBase(1)).times(MAST);
    Rotation attitude = start.rotation();
    Vec3 position = start.translation();
    Vec3 velocity = Vec3.ZERO;
    double step = 0.001;
    int steps = 16_000;
    for (int i = 0; i < steps; i++) {
      ImuSample sample = imu.ideal(0, CORNER.rates(MAST, 1 + (i + 0.5) * step));
      Vec3 turn = sample.angularVelocity().minus(attitude.inverse().apply(spin));
      Rotation halfTurn = Rotation.exp(turn.times(step / 2));
      Vec3 push = attitude.times(halfTurn).apply(sample.acceleration()).plus(gravity).times(step);
      position = position.plus(velocity.plus(push.times(0.5)).times(step));
      velocity = velocity.plus(push);
      attitude = attitude.times(halfTurn).times(halfTurn);
    }

    Pose end = SITE.worldFromSite().times(CORNER.siteFromBase(1 + steps * step)).times(MAST);
    assertThat(end.translation().distanceTo(start.translation())).isGreaterThan(7);
    assertThat(position.distanceTo(end.translation())).isLessThan(0.005);
    assertThat(attitude.inverse().times(end.rotation()).angle()).isLessThan(1e-5);
  }

  @Test
  void theImuIsBiasedAndShakesWhenDriving() {
    Imu imu = new Imu(CORNER, SITE, MAST, 0, NOISE);
    List<Vec3> standing = accelerometerErrors(imu, 0);
    List<Vec3> driving = accelerometerErrors(imu, 1000);

    assertThat(mean(standing).norm()).isBetween(0.01, 0.2);
    assertThat(mean(driving).distanceTo(mean(standing))).isLessThan(0.02);
    assertThat(spread(standing)).isBetween(0.02, 0.06);
    assertThat(spread(driving)).isBetween(0.5, 1.5);
  }

  @Test
  void wheelsAreAFewPercentWrongAlongARowAndFarWorseInATurn() {
    double driven = wheels(STRAIGHT).stream().mapToDouble(w -> w.velocity().x() / 25).sum();
    double turned = wheels(CORNER).getLast().odometryFromBase().rotation().yaw();

    assertThat(Math.abs(driven / 400 - 1)).isBetween(0.01, 0.04);
    assertThat(turned / (Math.PI / 2)).isBetween(1.05, 1.6);
  }

  @Test
  void gnssIsRightInTheOpenAndConfidentlyWrongUnderCover() {
    Gnss gnss = new Gnss(STRAIGHT, SITE, MAST.translation(), place -> place.x() > 200, 0, NOISE);
    int confidentlyWrong = 0;
    for (long i = 0; i < gnss.schedule().count(); i += 8) {
      GnssFix fix = (GnssFix) gnss.open().apply(i);
      Vec3 antenna = STRAIGHT.siteFromBase(gnss.schedule().seconds(i)).apply(MAST.translation());
      double error = eastNorthUp(fix).distanceTo(SITE.worldFromSite().apply(antenna));
      if (antenna.x() < 200) {
        assertThat(error).isLessThan(0.07);
      } else if (fix.status() != GnssFix.Status.NO_FIX) {
        assertThat(error).isLessThan(10);
        confidentlyWrong += error > 3 * Math.sqrt(fix.covariance().trace()) ? 1 : 0;
      }
    }
    assertThat(confidentlyWrong).isGreaterThan(100);
  }

  @Test
  void aScanTakenInATurnIsSharpOnlyWhenDeskewedByItsOwnTimes() {
    Rod silo = new Rod(new Vec3(2, 2, -1), new Vec3(2, 2, 9), 1, 0.5);
    Scene scene =
        new Scene(new Rods(List.of(silo)), GROUND, List.of(), new Film(List.of(), 0), NOISE);
    Lidar lidar = new Lidar(LidarModel.OS0_64, scene, CORNER, MAST, List.of(), 0, NOISE);
    long turning =
        LongStream.iterate(0, i -> i + 1)
            .filter(i -> CORNER.siteFromBase(lidar.schedule().seconds(i)).rotation().yaw() > 0.8)
            .findFirst()
            .orElseThrow();
    Scan scan = (Scan) lidar.open().apply(turning);

    assertThat(siloError(scan, 1)).isCloseTo(0.008, within(0.004));
    assertThat(siloError(scan, 0)).isGreaterThan(0.02);
  }

  /** The RMS distance from the silo's wall, with the points' ages multiplied by a factor. */
  private static double siloError(Scan scan, double ageFactor) {
    double sum = 0;
    int count = 0;
    for (int i = 0; i < scan.points().size(); i++) {
      double seconds = Nanos.toSeconds(scan.time()) - ageFactor * scan.ages()[i];
      Vec3 point = CORNER.siteFromBase(seconds).times(MAST).apply(scan.points().point(i));
      if (point.z() > 0.3) {
        sum += Math.pow(Math.hypot(point.x() - 2, point.y() - 2) - 1, 2);
        count++;
      }
    }
    return Math.sqrt(sum / count);
  }

  private static List<WheelSample> wheels(Motion motion) {
    Wheels wheels = new Wheels(motion, 0, NOISE);
    return LongStream.range(0, wheels.schedule().count())
        .mapToObj(wheels.open())
        .map(WheelSample.class::cast)
        .toList();
  }

  private static List<Vec3> accelerometerErrors(Imu imu, int first) {
    return IntStream.range(first, first + 500)
        .mapToObj(i -> {
          ImuSample ideal = imu.ideal(0, CORNER.rates(MAST, imu.schedule().seconds(i)));
          return ((ImuSample) imu.open().apply(i)).acceleration().minus(ideal.acceleration());
        })
        .toList();
  }

  private static Vec3 mean(List<Vec3> values) {
    return values.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / values.size());
  }

  private static double spread(List<Vec3> values) {
    Vec3 mean = mean(values);
    return Math.sqrt(
        values.stream().mapToDouble(v -> Math.pow(v.distanceTo(mean), 2)).sum() / values.size());
  }

  /** Exactly, by way of Earth-centred coordinates. */
  private static Vec3 eastNorthUp(GnssFix fix) {
    Vec3 offset =
        earthCentred(fix.latitudeDegrees(), fix.longitudeDegrees(), fix.height())
            .minus(earthCentred(52, -2, 90));
    Vec3 up = earthCentred(52, -2, 1).minus(earthCentred(52, -2, 0));
    Vec3 east = Vec3.Z.cross(up).unit();
    return new Vec3(offset.dot(east), offset.dot(up.cross(east)), offset.dot(up));
  }

  private static Vec3 earthCentred(double latitudeDegrees, double longitudeDegrees, double height) {
    double sine = Math.sin(Math.toRadians(latitudeDegrees));
    double squash = Math.pow(1 - 1 / 298.257223563, 2);
    double normal = 6378137 / Math.sqrt(1 - (1 - squash) * sine * sine);
    double fromAxis = (normal + height) * Math.sqrt(1 - sine * sine);
    double longitude = Math.toRadians(longitudeDegrees);
    return new Vec3(
        fromAxis * Math.cos(longitude),
        fromAxis * Math.sin(longitude),
        (normal * squash + height) * sine);
  }
}
