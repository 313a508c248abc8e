package headland.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.rig.Rig;
import headland.core.testing.TestData;
import headland.core.time.Nanos;
import headland.formats.rig.RigFiles;
import headland.formats.trajectory.TrajectoryFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.jr.ob.JSON;

class EvalCommandTest {
  private static final Pose BASE_FROM_LIDAR =
      new Pose(Rotation.fromRollPitchYaw(0, 0, 0.1), new Vec3(0.5, 0.2, 0.8));

  @TempDir Path folder;

  @Test
  void reproducesEvosPublishedFiguresForKitti() {
    Map<String, Object> result = eval(evo("KITTI_00_gt.txt"), evo("KITTI_00_ORB.txt"));

    assertThat(result)
        .containsEntry("pairs", 4541)
        .containsEntry("alignment", "se3")
        .containsEntry("warnings", List.of());
    assertThat(figure(result, "ate.rmse")).isCloseTo(1.3034497146, within(1e-6));
    assertThat(figure(result, "ate.median")).isCloseTo(1.0656247696, within(1e-6));
    assertThat(figure(result, "ate.std")).isCloseTo(0.6002822694, within(1e-6));
    assertThat(figure(result, "rpe.rmse")).isCloseTo(0.2262613433, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({
    "freiburg1_xyz-groundtruth.txt, freiburg1_xyz-rgbdslam.txt, origin",
    "freiburg1_xyz-groundtruth.txt, freiburg1_xyz-ORB_kf_mono.txt, sim3",
    "V102_groundtruth.csv, V102.txt, se3"
  })
  void agreesWithEvo(String reference, String estimate, String alignment) {
    Path script = Path.of("src/test/resources/headland/cli/evo_figures.py");
    Map<String, Object> evo =
        JSON.std.mapFrom(TestData.runPython(script, evo(reference), evo(estimate), alignment, 0.5));
    Map<String, Object> ours =
        eval(
            evo(reference),
            evo(estimate),
            "--align",
            alignment,
            "--delta=0.5",
            "--associate=nearest",
            "--segments-along=reference");

    assertThat(evo).hasSize(5);
    evo.forEach((key, value) ->
        assertThat(figure(ours, key.replace("_degrees", "_degrees.rmse")))
            .as(key)
            .isCloseTo(((Number) value).doubleValue(), within(1e-6)));
  }

  @Test
  void pairsAShortEstimateWithKittiTruthOnlyOnceItHasTimes() throws IOException {
    Path truth = evo("KITTI_00_gt.txt");
    Path times = evo("KITTI_00_gt_times.txt");
    List<String> lines =
        Files.readAllLines(times).stream().limit(30).map(time -> time + " 0 0 0 0 0 0 1").toList();
    Path estimate = Files.write(folder.resolve("short.tum"), lines);

    assertThat(Invocation.of("eval", truth, estimate).err()).contains("--reference-times");
    assertThat(eval(truth, estimate, "--reference-times", times)).containsEntry("pairs", 30);
  }

  @Test
  void warnsOfALeverArmUntilTheRigAccountsForIt() {
    Path base = write("base.tum", Pose.IDENTITY, 0);
    Path lidar = write("lidar.tum", BASE_FROM_LIDAR, 0);
    Path rig = folder.resolve("calibration.yaml");
    RigFiles.write(rig, new Rig(List.of(new Rig.Link("base_link", "os_sensor", BASE_FROM_LIDAR))));

    assertThat(Invocation.of("eval", base, lidar).err()).contains("lever arm of (0.");
    for (String alignment : List.of("none", "sim3")) {
      Map<String, Object> result =
          eval(
              base,
              lidar,
              "--align",
              alignment,
              "--rig",
              rig,
              "--reference-frame=base_link",
              "--estimate-frame=os_sensor");
      assertThat(figure(result, "ate.max")).isLessThan(1e-5);
      assertThat(result).containsEntry("warnings", List.of());
    }
    assertThat(
            Invocation.of(
                    "eval",
                    base,
                    lidar,
                    "--rig",
                    rig,
                    "--reference-frame=base",
                    "--estimate-frame=os_sensor")
                .err())
        .contains("base_link, os_sensor");
  }

  @Test
  void shiftsTheEstimatesClock() {
    Path truth = write("truth.tum", Pose.IDENTITY, 0);
    Path late = write("late.tum", Pose.IDENTITY, 370);

    assertThat(Invocation.of("eval", truth, late).status()).isEqualTo(2);
    assertThat(figure(eval(truth, late, "--time-offset=-370"), "ate.max")).isLessThan(1e-9);
  }

  @Test
  void plotsWellFormedSvgAndNeverOverATrajectory() throws Exception {
    Path truth = write("truth.tum", Pose.IDENTITY, 0);
    String before = Files.readString(truth);
    Path plot = folder.resolve("ate.svg");
    eval(truth, truth, "--plot", plot);

    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(plot.toFile())
                .getDocumentElement()
                .getTextContent())
        .contains("reference", "estimate", "RMSE 0.0000 m");
    assertThat(Invocation.of("eval", truth, truth, "--plot", truth).status()).isEqualTo(2);
    assertThat(truth).hasContent(before);
  }

  /** A figure of eight, as seen by a sensor on the base. */
  private Path write(String name, Pose baseFromSensor, int startSeconds) {
    List<StampedPose> poses =
        IntStream.range(0, 630)
            .mapToObj(i ->
                new StampedPose(
                    Nanos.ofSeconds(startSeconds + i * 0.1), eight(i * 0.01).times(baseFromSensor)))
            .toList();
    TrajectoryFiles.writeTum(folder.resolve(name), new Trajectory(poses));
    return folder.resolve(name);
  }

  private static Pose eight(double phase) {
    return new Pose(
        Rotation.fromRollPitchYaw(0, 0, Math.atan2(Math.cos(2 * phase), Math.cos(phase))),
        new Vec3(10 * Math.sin(phase), 5 * Math.sin(2 * phase), 0));
  }

  private static Path evo(String name) {
    return TestData.path("trajectories/evo/" + name);
  }

  private static Map<String, Object> eval(Object... arguments) {
    Invocation run =
        Invocation.of(Stream.concat(Stream.of("eval", "--json"), Stream.of(arguments)).toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return JSON.std.mapFrom(run.out());
  }

  private static double figure(Map<String, Object> document, String path) {
    Object value = document;
    for (String key : path.split("\\.", -1)) {
      value = Objects.requireNonNull(((Map<?, ?>) value).get(key), path);
    }
    return ((Number) value).doubleValue();
  }
}
