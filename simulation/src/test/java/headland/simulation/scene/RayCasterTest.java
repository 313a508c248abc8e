package headland.simulation.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.simulation.Noise;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RayCasterTest {
  private static final int COLUMNS = 360;
  private static final double[] ELEVATIONS =
      IntStream.range(0, 24).mapToDouble(i -> (i - 11.5) * 0.06).toArray();
  private static final Beams THIN = new Beams(ELEVATIONS, 1e-4, 0, 1e-9);
  private static final Ground NO_GROUND = new Ground(Vec3.ZERO, Vec3.ZERO, (_, _) -> -1e6);
  private static final Film NO_FILM = new Film(List.of(), 0);
  private static final Noise NOISE = new Noise(3);
  private static final Pose STANDING = new Pose(Rotation.IDENTITY, Vec3.Z);

  /** A finished ray, with its geometry worked out afresh from the pose. */
  private record Shot(Vec3 origin, Vec3 direction, double range, boolean hit, boolean grazed) {
    Vec3 end() {
      return origin.plus(direction.times(range));
    }
  }

  @Test
  void rodsSeenFromAMovingSensorAreWhereBruteForceFindsThem() {
    List<Rod> rods = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      Noise rod = NOISE.fork(i);
      Vec3 from = rod.gaussianVector(1).unit().times(rod.between(0, 3, 8));
      rods.add(new Rod(from, from.plus(rod.gaussianVector(2)), rod.between(1, 0.02, 0.4), 0.5));
    }
    List<Shot> shots =
        cast(scene(rods, NO_GROUND, List.of(), NO_FILM), THIN, RayCasterTest::swerving, 0);

    assertThat(share(shots, Shot::hit)).isGreaterThan(0.05);
    assertThat(share(shots, shot -> Math.abs(march(shot, rods) - shot.range) > 0.005))
        .isLessThan(0.001);
  }

  @Test
  void aWideBeamMakesAThinRodLookWider() {
    Rod leg = new Rod(new Vec3(3, 0.01, -5), new Vec3(3, 0.01, 5), 0.02, 0.5);
    Scene scene = scene(List.of(leg), NO_GROUND, List.of(), NO_FILM);
    Beams wide = new Beams(ELEVATIONS, 0.1, 0, 1e-9);

    // Columns are 52 mm apart at the rod: one meets it, and a beam on either side reaches it.
    assertThat(cast(scene, THIN, _ -> STANDING, 0))
        .filteredOn(Shot::hit)
        .hasSize(ELEVATIONS.length);
    assertThat(cast(scene, wide, _ -> STANDING, 0))
        .noneMatch(Shot::hit)
        .filteredOn(Shot::grazed)
        .hasSize(3 * ELEVATIONS.length);
  }

  @Test
  void groundPointsLieOnTheSurface() {
    Ground ground =
        new Ground(new Vec3(-40, -40, 0), new Vec3(40, 40, 0), (x, y) -> swell(new Vec3(x, y, 0)));
    List<Shot> shots =
        cast(scene(List.of(), ground, List.of(), NO_FILM), THIN, RayCasterTest::swerving, 0);

    assertThat(shots)
        .filteredOn(shot -> shot.range < 15)
        .hasSizeGreaterThan(3000)
        .allMatch(shot -> Math.abs(shot.end().z() - swell(shot.end())) < 0.004);
  }

  @Test
  void foliageIsPorousAndStopsLightExponentially() {
    double once = transmission(0.5);
    double twice = transmission(1);

    assertThat(once).isBetween(0.15, 0.6);
    assertThat(twice).isCloseTo(once * once, within(0.02));
  }

  @Test
  void leavesPersistFromScanToScanButMoveInTheWind() {
    List<Shot> before = throughWall(1, NOISE, 10);
    double soon = unchanged(before, throughWall(1, NOISE, 10.01));
    double later = unchanged(before, throughWall(1, NOISE, 10.5));

    assertThat(soon).isGreaterThan(0.85);
    assertThat(later).isBetween(0.2, soon - 0.1);
  }

  @Test
  void filmReturnsSquareBeamsMoreOftenAndMakesGhostsOutside() {
    Film film = new Film(List.of(new Arch(-50, 50, 2, 0, 1, 4, 4)), 0);
    List<Shot> shots = cast(scene(List.of(), NO_GROUND, List.of(), film), THIN, _ -> STANDING, 0);
    List<Shot> upwards = shots.stream().filter(shot -> shot.direction.z() > 0.1).toList();
    Predicate<Shot> onFilm = shot -> shot.hit && Math.abs(radius(shot.end()) - 4) < 0.11;

    assertThat(
            share(upwards.stream().filter(s -> Math.abs(s.direction.x()) < 0.2).toList(), onFilm))
        .isBetween(0.75, 0.9);
    assertThat(
            share(upwards.stream().filter(s -> Math.abs(s.direction.x()) > 0.9).toList(), onFilm))
        .isBetween(0.05, 0.2);
    // In a round tunnel seen from its axis, a mirrored beam crosses the axis again on its way down.
    assertThat(upwards)
        .filteredOn(shot -> shot.hit && !onFilm.test(shot))
        .hasSizeGreaterThan(20)
        .allMatch(shot -> Math.abs(shot.end().z() - 2 - 8 * rise(shot)) < 0.01);
  }

  private static Pose swerving(double share) {
    return new Pose(
        Rotation.fromRollPitchYaw(0.1, -0.05 * share, 1 + 0.2 * share),
        new Vec3(0.3 * share, 0, 1));
  }

  private static double radius(Vec3 point) {
    return Math.hypot(point.y(), point.z() - 1);
  }

  private static double rise(Shot shot) {
    return shot.direction.z() / Math.hypot(shot.direction.y(), shot.direction.z());
  }

  private static double swell(Vec3 place) {
    return 0.05 * Math.sin(place.x() / 2) * Math.cos(place.y() / 3);
  }

  private static double transmission(double thickness) {
    return IntStream.range(0, 10)
        .mapToDouble(i -> share(throughWall(thickness, NOISE.fork(i), 0), shot -> !shot.hit))
        .average()
        .orElseThrow();
  }

  /** The shots that meet a wall of leaves nearly squarely. */
  private static List<Shot> throughWall(double thickness, Noise leaves, double seconds) {
    Foliage wall =
        new Foliage(
            new Vec3(-5, 0, -1),
            new Vec3(5, thickness + 0.001, 3),
            new double[] {4},
            0.1,
            0.1,
            (_, _, _) -> new Foliage.Stack(-1, 3, 0.6),
            leaves);
    return cast(scene(List.of(), NO_GROUND, List.of(wall), NO_FILM), THIN, _ -> STANDING, seconds)
        .stream()
        .filter(shot -> shot.direction.y() > 0.94)
        .toList();
  }

  private static double unchanged(List<Shot> before, List<Shot> after) {
    return IntStream.range(0, before.size())
        .map(i -> Math.abs(before.get(i).range - after.get(i).range) < 0.02 ? 1 : 0)
        .average()
        .orElseThrow();
  }

  /** Steps along the ray by the distance to the nearest rod until it touches one. */
  private static double march(Shot shot, List<Rod> rods) {
    for (double range = 0; range < 15; ) {
      double nearest = Double.MAX_VALUE;
      for (Rod rod : rods) {
        Vec3 axis = rod.to().minus(rod.from());
        Vec3 offset = shot.origin.plus(shot.direction.times(range)).minus(rod.from());
        double along = offset.dot(axis.unit());
        double beyond = Math.max(0, Math.max(-along, along - axis.norm()));
        double outside = Math.max(0, offset.cross(axis.unit()).norm() - rod.radius());
        nearest = Math.min(nearest, Math.sqrt(beyond * beyond + outside * outside));
      }
      if (nearest < 1e-5) {
        return range;
      }
      range += nearest;
    }
    return THIN.maxRange;
  }

  private static Scene scene(List<Rod> rods, Ground ground, List<Foliage> foliage, Film film) {
    return new Scene(new Rods(rods), ground, foliage, film, NOISE);
  }

  private static double share(List<Shot> shots, Predicate<Shot> condition) {
    return (double) shots.stream().filter(condition).count() / shots.size();
  }

  private static List<Shot> cast(
      Scene scene, Beams beams, DoubleFunction<Pose> motion, double seconds) {
    List<Shot> shots = new ArrayList<>();
    RayCaster.Receiver receiver =
        (column, rays) -> {
          Pose pose = motion.apply((double) column / COLUMNS);
          for (int beam = 0; beam < rays.length; beam++) {
            Rotation aim =
                Rotation.fromRollPitchYaw(0, -ELEVATIONS[beam], RayCaster.azimuth(column, COLUMNS));
            Ray ray = rays[beam];
            shots.add(
                new Shot(
                    pose.translation(),
                    pose.rotation().times(aim).apply(Vec3.X),
                    ray.range(),
                    ray.brightness() > 0,
                    ray.edgeBrightness() > 0));
          }
        };
    new RayCaster(scene, beams, COLUMNS).cast(motion, seconds, NOISE, receiver);
    return shots;
  }
}
