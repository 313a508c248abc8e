package headland.formats.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.formats.fuzz.FuzzTarget;
import java.nio.file.Path;
import java.util.List;

final class CalibrationFuzzer implements FuzzTarget {
  private static final String HORTIMULTI =
      """
      %YAML:1.0
      T_imu_link_os_sensor: &mount
      - [0.0, -1.0, 0.0, 0.02]
      - [1.0, 0.0, 0.0, -0.04] % A comment.
      - [0.0, 0.0, 1.0, 0.03]
      - [0.0, 0.0, 0.0, 1.0]
      T_top_plate__os_sensor: *mount
      """;

  private static final String KALIBR =
      """
      cam0:
        rostopic: /left/image_raw
        T_cam_imu: [1, 0, 0, 0.1, 0, 1, 0, 0, 0, 0, 1, 0]
      cam1:
        T_cn_cnm1: !!opencv-matrix
          rows: 3
          data: [1, 0, 0, 0.2, 0, 1, 0, 0, 0, 0, 1, 0]
      """;

  @Override
  public List<byte[]> seeds(Path folder) {
    return List.of(HORTIMULTI.getBytes(UTF_8), KALIBR.getBytes(UTF_8));
  }

  @Override
  public void read(Path file) {
    RigFiles.read(file);
  }
}
