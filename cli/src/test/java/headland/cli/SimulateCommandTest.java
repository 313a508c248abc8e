package headland.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import headland.core.Warnings;
import headland.core.recording.Recording;
import headland.formats.Recordings;
import headland.formats.trajectory.TrajectoryFiles;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulateCommandTest {
  @TempDir Path folder;

  @Test
  void writesASequenceFolderThatOpensWithoutWarnings() {
    Invocation run = simulate("--lidar=Both", "--length=1", "--moving-start", "--json");
    PolytunnelRecording source =
        new PolytunnelRecording(
            PolytunnelSettings.DEFAULT.withLidars(Lidars.BOTH).withLength(1).withMovingStart(true));

    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith("{").contains("\"imu_clock_offset\"");
    Warnings warnings = new Warnings();
    try (Recording written = Recordings.open(List.of(folder), warnings)) {
      assertThat(written.topics()).containsAll(source.topics());
      assertThat(written.rig().frames()).isEqualTo(source.rig().frames());
    }
    assertThat(TrajectoryFiles.read(folder.resolve("GT_trajectory.csv"), warnings).span())
        .isEqualTo(source.truth().span());
    assertThat(warnings.lines()).isEmpty();
  }

  @Test
  void refusesARunThatTheDiskCannotHold() {
    assumeLessFreeThan(1e12);
    Invocation run = simulate("--length=40000", "--compression=none");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("GB free");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void namesWhatIsWrongWithItsOptions() {
    assertThat(simulate("--length=-3").err()).contains("at least 1 m");
    assertThat(simulate("--crop=turnip").err()).containsIgnoringCase("raspberry");
    assertThat(Invocation.of("simulate").status()).isEqualTo(2);
  }

  private void assumeLessFreeThan(double bytes) {
    assumeTrue(folder.toFile().getUsableSpace() < bytes, "This disk could hold the run");
  }

  private Invocation simulate(Object... options) {
    return Invocation.of(
        Stream.concat(Stream.of("simulate", "polytunnel", "-o", folder), Stream.of(options))
            .toArray());
  }
}
