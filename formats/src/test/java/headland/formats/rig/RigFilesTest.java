package headland.formats.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import headland.core.InputException;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import headland.core.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RigFilesTest {
  private static final String SHIFT =
      ": [[1, 0, 0, 5], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]\n";

  @TempDir Path folder;

  /** Each expected row is the first of a matrix in the file. */
  @ParameterizedTest
  @CsvSource({
    "hortimulti/calibration, os_sensor, imu_link, 0.9998460, 0.0155436, -0.0081509, -0.0227290",
    "hortimulti/calibration, imu_link, forwardLeft_cam, 0.0521232, -0.0073054, 0.9986139, 0.1219041",
    "hortimulti/calibration, forwardLeft_cam, left_cam, 0.7265872, 0.0041031, -0.6870620, -0.0910404",
    "openvins/euroc_mav/kalibr_imucam_chain, imu, cam1, 0.0125553, -0.9997551, 0.0182238, -0.0198436",
    "openvins/tum_vi/kalibr_imucam_chain, cam0, imu, -0.9995250, 0.0296153, -0.0085223, 0.0472799",
    "output/kalibr-camchain-imucam, cam0, imu, 0.9099572, -0.4076337, -0.0762401, -0.0056082",
    "rgb-thermal/color_thermal_10x10_calib, cam1, cam0, 0.9999003, 0.0102141, -0.0097539, 0.0250081"
  })
  void publicCalibrationsGiveTheirTransforms(
      String file, String target, String source, double a, double b, double c, double x) {
    Rig rig = RigFiles.read(TestData.path("calibration/kalibr-" + file + ".yaml"));
    assertArrayEquals(
        new double[] {a, b, c, x},
        Arrays.copyOf(rig.find(target, source).orElseThrow().rows(), 4),
        1e-6);
  }

  @Test
  void hortiMultisKeysSplitIntoItsFrames() {
    assertThat(
            RigFiles.read(TestData.path("calibration/kalibr-hortimulti/calibration.yaml")).frames())
        .containsExactly(
            "base_link",
            "forwardLeft_cam",
            "forwardRight_cam",
            "gps_frame",
            "imu_link",
            "left_cam",
            "mount",
            "os_sensor",
            "right_cam",
            "robot_base_link",
            "velodyne");
  }

  @Test
  void percentCommentsRepeatedKeysAndWindowsTextAreRead() throws IOException {
    String text =
        "\uFEFF%YAML:1.0\nimu0:\n  T_top_plate_front_lidar"
            + SHIFT
            + "% note: [x\nimu0:\n  T_rear_unit_top_plate"
            + SHIFT;
    assertThat(
            read(text.replace("\n", "\r\n"))
                .find("rear_unit", "front_lidar")
                .orElseThrow()
                .translation())
        .isEqualTo(new Vec3(10, 0, 0));
  }

  @Test
  void openCvMatricesAreRead() throws IOException {
    Rig rig =
        read(
            "%YAML:1.0\n---\nT_imu_lidar: !!opencv-matrix\n  rows: 3\n  data: [1,0,0,5, 0,1,0,0, 0,0,1.,0]");
    assertThat(rig.find("imu", "lidar").orElseThrow().translation()).isEqualTo(new Vec3(5, 0, 0));
  }

  @Test
  void anAmbiguousKeyIsRefusedUntilItShowsItsSplit() throws IOException {
    assertThatThrownBy(() -> read("T_top_plate_lidar" + SHIFT))
        .hasMessageContainingAll("T_top_plate_lidar", "T_target__source");
    assertThat(read("T_top_plate__lidar" + SHIFT).frames()).containsExactly("lidar", "top_plate");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "T_a_b: [1.1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1] | T_a_b on line 1 is not rigid: it scales",
        "T_a_b: [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1] | it mirrors",
        "T_a_b: [1,0,0,0, 0,1,0,0, 0,0,1,0, 5,0,0,1] | its last row",
        "T_a_b: [1,0,0, 0,1,0, 0,0,1] | has 9 numbers",
        "T_a_b: [1,0,0,NaN, 0,1,0,0, 0,0,1,0] | 'NaN', which is no number",
        "T_a_b: [1,0,0,1e999, 0,1,0,0, 0,0,1,0] | '1e999', which is no number",
        "{T_a_b: [1,0,0,5, 0,1,0,0, 0,0,1,0], T_b_a: [1,0,0,5, 0,1,0,0, 0,0,1,0]} | contradicts",
        "T_a_b: [1, | line 1 is not YAML",
        "T_a_b: !%0a 1 | is not YAML",
        "cam0: {rostopic: /image} | has no transform"
      })
  void whatIsNoRigIsRefusedWithItsFault(String text, String fault) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("rig.yaml", fault);
  }

  @Test
  void thousandsOfTransformsAreRefusedBeforeTheyAreCompared() {
    assertThatThrownBy(() -> read(("T_a_b" + SHIFT + "\n").repeat(5000)))
        .hasMessageContaining("over 200 transforms");
  }

  @Test
  void writtenFramesComeBackWhateverTheirNames() throws IOException {
    Pose pose = new Pose(Rotation.fromRollPitchYaw(0, 0, Math.PI / 2), new Vec3(1, 2, 3));
    Rig rig =
        new Rig(List.of(new Link("imu_link", "os_sensor", pose), new Link("a_b", "c_d", pose)));
    Path file = folder.resolve("calibration.yaml");
    RigFiles.write(file, rig);
    assertThat(Files.readString(file)).contains("T_imu_link_os_sensor:", "T_a_b__c_d:");
    assertArrayEquals(
        new double[] {0, -1, 0, 1, 1, 0, 0, 2, 0, 0, 1, 3},
        RigFiles.read(file).find("a_b", "c_d").orElseThrow().rows(),
        1e-11);
  }

  private Rig read(String text) throws IOException {
    return RigFiles.read(Files.writeString(folder.resolve("rig.yaml"), text));
  }
}
