package headland.cli;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.Warnings;
import headland.core.geometry.Trajectory;
import headland.formats.trajectory.TrajectoryFiles;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoCommandTest {
  @Test
  void turnsIntoTheNextTunnelAndEndsWithItsErrorAndReport(@TempDir Path folder) {
    List<String> lines = Invocation.of("demo", "-o", folder).out().lines().toList();

    assertThat(lines.getLast()).endsWith(folder.resolve("report.html").toString());
    assertThat(lines.get(lines.size() - 2))
        .matches("Error +0\\.0\\d\\d m against truth.*simulated.*");
    assertThat(folder.resolve("report.html")).content().contains("Simulated data", "roof cut away");
    Trajectory path = TrajectoryFiles.read(folder.resolve("trajectory.tum"), new Warnings());
    assertThat(path.pose(0).inverse().times(path.pose(path.size() - 1)).rotation().angle())
        .isGreaterThan(Math.toRadians(160));
  }
}
