package headland.mapping.map;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MapBuilderTest {
  private static final double VOXEL = 0.05;

  private final Random random = new Random(1);
  private final ShortBuffer stored = ShortBuffer.allocate(1 << 22);
  private final List<StampedPose> poses = new ArrayList<>();
  private final MapBuilder builder =
      new MapBuilder(
          VOXEL,
          Vec3.ZERO,
          new SubmapStore() {
            @Override
            public void append(short[] values, int count) {
              stored.put(values, 0, count);
            }

            @Override
            public void read(long position, short[] values, int count) {
              stored.get((int) position, values, 0, count);
            }
          });

  @Test
  void givesTheCentroidOfEachVoxelAsBruteForceDoes() {
    List<Vec3> all = new ArrayList<>();
    // Out and back, so that several submaps and tiles meet, on both sides of the origin.
    for (int scan = 0; scan < 80; scan++) {
      Vec3 position = new Vec3(Math.abs(scan - 40) - 20, 0.3, 1);
      List<Vec3> seen = new ArrayList<>();
      for (int x = -40; x < 40; x++) {
        for (int y = -4; y < 4; y++) {
          seen.add(insideVoxel(position.x() / VOXEL + x, y, -2));
        }
      }
      add(position, seen);
      all.addAll(seen);
    }
    Map<Vec3, List<Vec3>> expected =
        all.stream().collect(Collectors.groupingBy(MapBuilderTest::voxelOf));

    List<Vec3> map = merge(Pose.IDENTITY);

    assertThat(map).hasSize(expected.size());
    for (Vec3 point : map) {
      List<Vec3> members = expected.getOrDefault(voxelOf(point), List.of());
      Vec3 mean = members.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / members.size());
      assertThat(point.distanceTo(mean)).isLessThan(0.003);
    }
  }

  @Test
  void followsTheFinalTrajectoryWithoutDuplicatesOrHolesFarFromTheOrigin() {
    for (int scan = 0; scan < 200; scan++) {
      double x = scan * 0.2;
      add(new Vec3(x, 0, 1), floor(x, 0, 0.002));
    }
    Pose moved = new Pose(Rotation.fromRollPitchYaw(0.1, -0.2, 2), new Vec3(5e5, 5e6, 30));

    List<Vec3> map = merge(moved);

    assertThat(map.stream().map(MapBuilderTest::voxelOf).distinct().count())
        .isGreaterThan(map.size() * 999L / 1000);
    List<Vec3> back = map.stream().map(moved.inverse()::apply).toList();
    assertThat(back).allMatch(point -> Math.abs(point.z()) < 0.015);
    assertThat(back.stream().map(point -> (int) Math.floor(point.x() * 10)))
        .containsAll(IntStream.range(0, 400).boxed().toList());
  }

  @Test
  void nearViewOverrulesTheNoiseOfFarOnes() {
    for (int scan = 0; scan < 60; scan++) {
      add(new Vec3(-20, scan * 0.2, 1), floor(0, 0.1, 0.04));
    }
    assertThat(roughness(merge(Pose.IDENTITY))).isGreaterThan(0.03);
    for (int scan = 0; scan < 30; scan++) {
      add(new Vec3(scan * 0.1 - 1.5, 0, 1), floor(0, 0.11, 0.003));
    }
    assertThat(roughness(merge(Pose.IDENTITY))).isLessThan(0.012);
  }

  @Test
  void dropsStrayReturnsButKeepsSmallThingsSeenAgain() {
    Vec3 wire = new Vec3(1.02, 0.02, 2.02);
    for (int scan = 0; scan < 30; scan++) {
      add(new Vec3(scan * 0.1, 0, 1), List.of(wire, new Vec3(scan * 0.3 - 3, 1, 2)));
    }
    assertThat(merge(Pose.IDENTITY)).singleElement().matches(p -> p.distanceTo(wire) < 0.003);
  }

  @Test
  void dropsGhostsBehindTheRoofButKeepsWhatLiesBehindLowerSurfaces() {
    for (int scan = 0; scan < 30; scan++) {
      Vec3 lidar = new Vec3(scan * 0.1, 0, 1);
      List<Vec3> seen = new ArrayList<>();
      for (List<Vec3> surface : List.of(floor(lidar.x(), 4, 0.002), floor(lidar.x(), 0, 0.002))) {
        seen.addAll(surface);
        surface.stream().limit(20).forEach(point -> seen.add(lidar.interpolate(point, 2)));
      }
      add(lidar, seen);
    }
    assertThat(merge(Pose.IDENTITY).stream().map(point -> Math.round(point.z())).distinct())
        .containsExactlyInAnyOrder(-1L, 0L, 4L);
  }

  @Test
  void singleScanIsKeptWhole() {
    add(Vec3.ZERO, List.of(Vec3.X, Vec3.Y, Vec3.Z));
    assertThat(merge(Pose.IDENTITY)).hasSize(3);
  }

  @Test
  void standingStillAddsNothing() {
    for (int scan = 0; scan < 100; scan++) {
      add(new Vec3(0, 0, 1), floor(0, scan < 50 ? 0 : 3, 0.002));
    }
    assertThat(merge(Pose.IDENTITY)).isNotEmpty().allMatch(point -> point.z() < 1);
  }

  @Test
  void voxelGrowsWithTheScene() {
    assertThat(Stream.of(4, 15, 30, 200))
        .map(range -> MapBuilder.voxelMetresFor(cloud(List.of(Vec3.X.times(range)))))
        .containsExactly(0.05, 0.1, 0.2, 0.2);
  }

  private List<Vec3> floor(double x, double height, double noise) {
    return Stream.generate(() ->
            new Vec3(
                x + random.nextDouble(-0.6, 0.6),
                random.nextDouble(-0.4, 0.4),
                height + noise * random.nextGaussian()))
        .limit(400)
        .toList();
  }

  private Vec3 insideVoxel(double x, double y, double z) {
    return new Vec3(x + random.nextDouble(0.1, 0.9), y + random.nextDouble(0.1, 0.9), z + 0.5)
        .times(VOXEL);
  }

  private void add(Vec3 position, List<Vec3> worldPoints) {
    Pose pose = new Pose(Rotation.fromRollPitchYaw(0.1, 0.2, 0.7), position);
    poses.add(new StampedPose(poses.size(), pose));
    builder.add(poses.getLast(), cloud(worldPoints.stream().map(pose.inverse()::apply).toList()));
  }

  private List<Vec3> merge(Pose correction) {
    List<Vec3> map = new ArrayList<>();
    builder.merge(
        new Trajectory(poses).map(correction::times),
        tile ->
            IntStream.range(0, tile.points().size())
                .forEach(i -> map.add(tile.points().point(i).plus(tile.origin()))));
    return map;
  }

  private static double roughness(List<Vec3> floor) {
    return Math.sqrt(
        floor.stream().mapToDouble(p -> Math.pow(p.z() - 0.11, 2)).average().orElseThrow());
  }

  private static Vec3 voxelOf(Vec3 p) {
    return new Vec3(
        Math.floor(p.x() / VOXEL), Math.floor(p.y() / VOXEL), Math.floor(p.z() / VOXEL));
  }

  private static Cloud cloud(List<Vec3> points) {
    Cloud cloud = Cloud.allocate(points.size());
    for (int i = 0; i < points.size(); i++) {
      cloud.x()[i] = (float) points.get(i).x();
      cloud.y()[i] = (float) points.get(i).y();
      cloud.z()[i] = (float) points.get(i).z();
    }
    return cloud;
  }
}
