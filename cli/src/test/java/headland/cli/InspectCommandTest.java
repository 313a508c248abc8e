package headland.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.jr.ob.JSON;

class InspectCommandTest {
  @TempDir static Path folder;

  @BeforeAll
  static void simulate() {
    Invocation.of("simulate", "polytunnel", "--length=8", "--lidar=velodyne", "-o", folder);
  }

  @Test
  void describesEverythingAndEndsWithWhatToDo() {
    Invocation result = Invocation.of("inspect", folder);

    assertThat(result.status()).isZero();
    assertThat(result.err()).isEmpty();
    assertThat(result.out())
        .containsSubsequence(
            "Topics",
            "/velodyne_points",
            "Contents",
            "time float32",
            "Clocks",
            "Frames",
            "\n  base_link",
            "\n      velodyne",
            "GNSS",
            "agrees with the motion",
            "map would use",
            "/ms/imu/data",
            "To fix")
        .contains("m/s^2");
  }

  @Test
  void jsonIsAloneOnStandardOutput() {
    Map<String, Object> keys =
        JSON.std.mapFrom(Invocation.of("inspect", folder, "--json", "--without", "wheels").out());

    assertThat(keys).containsKeys("topics", "phases", "frames", "gnss", "rig_check", "warnings");
    assertThat(keys.get("map"))
        .hasToString(
            "{lidar=/velodyne_points, imu=/ms/imu/data, wheels=null, gnss=/antobot_gps, body=base_link}");
  }

  @Test
  void missingFileIsBadInput() {
    Invocation result = Invocation.of("inspect", folder.resolve("none.bag"));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("none.bag");
  }

  @Test
  void namesCannotSteerTheTerminal() {
    assertThat(CommonOptions.plain("/a\033[2J\r\n/b")).isEqualTo("/a?[2J?\n/b");
  }
}
