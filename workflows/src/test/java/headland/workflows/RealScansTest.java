package headland.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.testing.TestData;
import headland.core.time.TimeSpan;
import headland.formats.trajectory.TrajectoryFiles;
import headland.mapping.backend.Correction;
import headland.mapping.backend.Loop;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.gnss.GnssStretch;
import headland.report.map.Stretch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mapping public recordings with the LiDAR alone, scored against their reference poses. */
class RealScansTest {
  @TempDir Path output;

  @Test
  void followsCarThatIsAlreadyAtSpeed() throws IOException {
    Path folder = TestData.path("lidar/kitti-01");
    String calibration = Files.readString(folder.resolve("calib.txt"));
    Pose cameraFromLidar =
        Pose.fromRows(numbers(calibration.substring(calibration.indexOf("Tr:") + 3)));
    MapResult result = map(folder);
    assertThat(
            ate(result, folder.resolve("01.txt"), row -> Pose.fromRows(row).times(cameraFromLidar)))
        .isLessThan(0.04);
    assertThat(result.run().track().stretches()).isEmpty();
  }

  @Test
  void keepsTrackOfSparseKeyframesAndMarksItsDoubts() throws IOException {
    Path folder = TestData.path("lidar/nclt-2013-01-10-keyframes");
    MapResult result = map(folder);
    Function<double[], Pose> finalPose =
        row ->
            new Pose(Rotation.fromQuaternion(row[32], row[29], row[30], row[31]), Vec3.of(row, 26));
    assertThat(ate(result, folder.resolve("keyframes.txt"), finalPose)).isLessThan(5);
    assertThat(result.run().track().stretches(Stretch.Kind.DOUBTFUL)).isNotEmpty();
    assertThat(result.run().warnings())
        .as("a doorway is no dust")
        .noneMatch(line -> line.contains("blinded"));
  }

  @Test
  void closesTheReversedRevisitAndRejectsTheFailureOfGnss() {
    Path folder = TestData.path("lidar/nclt-2013-01-10-keyframes");
    Trajectory reference = TrajectoryFiles.read(folder.resolve("odometry.tum"), new Warnings());
    Path prior = output.resolve("drifting.tum");
    TrajectoryFiles.writeTum(prior, withDrift(reference));
    MapAids aids = MapAids.NONE.withOdometry(prior).withGnss(folder.resolve("gnss.csv"));

    MapResult result =
        new MapWorkflow(MapSettings.DEFAULT.withAids(aids))
            .run(List.of(folder), output.resolve("map"));

    Correction correction = result.run().correction();
    assertThat(correction.loops())
        .filteredOn(Loop::isAccepted)
        .hasSizeGreaterThan(15)
        .allMatch(loop ->
            reference
                    .at(loop.earlier())
                    .stepTo(reference.at(loop.later()))
                    .translation()
                    .distanceTo(loop.earlierFromLater().translation())
                < 0.6);
    TimeSpan failure = new TimeSpan(reference.time(830), reference.time(925));
    assertThat(correction.gnss().orElseThrow().stretches())
        .filteredOn(GnssStretch::isUsed)
        .isNotEmpty()
        .noneMatch(stretch -> stretch.span().overlaps(failure));
    assertThat(Evaluation.of(reference, result.trajectory()).ate().translation().rmse())
        .isLessThan(1.5);
  }

  /** Two per cent too long, and turning by 0.05 degrees a metre. */
  private static Trajectory withDrift(Trajectory path) {
    List<StampedPose> poses = new ArrayList<>(List.of(path.poses().getFirst()));
    for (int i = 1; i < path.size(); i++) {
      Pose step = path.pose(i - 1).stepTo(path.pose(i));
      Rotation turn = Rotation.exp(Vec3.Z.times(Math.toRadians(0.05) * step.translation().norm()));
      poses.add(
          new StampedPose(
              path.time(i),
              poses
                  .getLast()
                  .pose()
                  .times(new Pose(step.rotation().times(turn), step.translation().times(1.02)))));
    }
    return new Trajectory(poses);
  }

  private MapResult map(Path folder) {
    return new MapWorkflow(MapSettings.DEFAULT).run(List.of(folder), output);
  }

  /** Against a file with one line for each scan. */
  private static double ate(MapResult result, Path file, Function<double[], Pose> pose)
      throws IOException {
    Trajectory estimate = result.trajectory();
    List<String> lines = Files.readAllLines(file);
    Trajectory reference =
        new Trajectory(
            IntStream.range(0, estimate.size())
                .mapToObj(i -> new StampedPose(estimate.time(i), pose.apply(numbers(lines.get(i)))))
                .toList());
    return Evaluation.of(reference, estimate).ate().translation().rmse();
  }

  private static double[] numbers(String line) {
    return Pattern.compile("\\s+")
        .splitAsStream(line.strip())
        .mapToDouble(Double::parseDouble)
        .toArray();
  }
}
