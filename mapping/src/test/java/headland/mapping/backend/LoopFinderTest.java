package headland.mapping.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.Warnings;
import headland.core.cloud.View;
import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.atlas.Atlas;
import headland.mapping.atlas.Plantation;
import headland.mapping.odometry.Course;
import headland.mapping.odometry.ScanQuality;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoopFinderTest {
  private static final int METRES = 60;

  @Test
  void closesRowDrivenBackAndTakesOutTheDrift() {
    Course course = course(0.25, 0.02);

    List<Loop> loops = find(new Plantation(3, 0.025), course);

    assertThat(loops)
        .hasSizeGreaterThan(8)
        .allMatch(loop -> loop.isAccepted() && errorOf(loop) < 0.03);
    Trajectory closed =
        new Backend(1, new Warnings()).correct(course, loops, Aids.NONE).worldFromLidar();
    assertThat(closed.poses().getLast().pose().translation().x()).isCloseTo(0, within(0.04));
  }

  @Test
  void closesIdenticalBaysOnlyIfTheDriftLeavesOne() {
    assertThat(find(new Plantation(3, 0), course(0.05, 0.01)))
        .filteredOn(Loop::isAccepted)
        .isNotEmpty()
        .allMatch(loop -> errorOf(loop) < 0.05);
    assertThat(find(new Plantation(3, 0), course(1, 0.2)))
        .isNotEmpty()
        .allMatch(loop -> loop.outcome() == Loop.Outcome.AMBIGUOUS);
  }

  @Test
  void closesNothingFurtherOffThanTheOdometryCanBe() {
    assertThat(find(new Plantation(3, 0.025), course(6, 0.002)))
        .noneMatch(Loop::isAccepted)
        .anyMatch(loop -> loop.outcome() == Loop.Outcome.BEYOND_DRIFT);
  }

  @Test
  void rejectsLoopThatItsNeighboursContradict() {
    Course course = course(0.25, 0.02);
    List<Loop> loops = new ArrayList<>(find(new Plantation(3, 0.025), course));
    Loop right = loops.get(4);
    Pose nextBay = new PlanarPose(2, 0, 0).inSpace().times(right.earlierFromLater());
    loops.set(4, new Loop(right.earlier(), right.later(), nextBay, right.outcome(), right.tie()));

    assertThat(new LoopAudit(course).apply(loops))
        .filteredOn(loop -> !loop.isAccepted())
        .containsExactly(loops.get(4).inconsistent());
  }

  /** Out and back, with an odometry that makes the way back too short by {@code drift}. */
  private static Course course(double drift, double sigma) {
    List<StampedPose> poses = new ArrayList<>();
    for (int i = 0; i < 2 * (4 * METRES + 1); i++) {
      long time = i * Nanos.PER_SECOND;
      double share = Math.clamp(i / (double) METRES - 4, 0, 1);
      poses.add(
          new StampedPose(
              time, new PlanarPose(drift * share, 0, 0).inSpace().times(truthAt(time))));
    }
    ScanQuality quality = new ScanQuality(ScanQuality.Status.GOOD, 0.6, Vec3.X, sigma, 0.001, true);
    return new Course(new Trajectory(poses), Collections.nCopies(poses.size(), quality));
  }

  private static double errorOf(Loop loop) {
    return truthAt(loop.earlier())
        .stepTo(truthAt(loop.later()))
        .translation()
        .distanceTo(loop.earlierFromLater().translation());
  }

  private static Pose truthAt(long time) {
    double metres = Nanos.toSeconds(time) / 4;
    return metres <= METRES
        ? Plantation.poseAt(metres, false)
        : Plantation.poseAt(2 * METRES + 0.25 - metres, true);
  }

  private static List<Loop> find(Plantation farm, Course course) {
    List<View> views = new ArrayList<>(farm.drive(0, METRES, Pose.IDENTITY));
    views.addAll(farm.drive(METRES, 0, Pose.IDENTITY));
    List<Long> times = course.worldFromLidar().poses().stream().map(StampedPose::time).toList();
    return new LoopFinder(course, Atlas.along(course, times, 0.25, i -> views.get(i).points()))
        .find();
  }
}
