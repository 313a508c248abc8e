import headland.mapping.evaluation.Evaluation;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import headland.workflows.MapResult;
import headland.workflows.MapSettings;
import headland.workflows.MapWorkflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Maps LAPS laps of a simulated 950 m OS0-64 route on one thread, and prints what it took. */
final class EnduranceTrial {
  private EnduranceTrial() {}

  static void main(String[] arguments) throws IOException {
    int laps = Integer.parseInt(arguments[0]);
    var recording =
        new PolytunnelRecording(
            PolytunnelSettings.DEFAULT.withLength(950).withLaps(laps).withSeed(101));
    Path folder = Files.createTempDirectory("headland-endurance");
    MapResult result = new MapWorkflow(MapSettings.DEFAULT.withThreads(1)).run(recording, folder);
    IO.println(
        "%d lap(s), %d scans, in a heap of %d MB: %s, %d points, ATE %.3f m. Results: %s"
            .formatted(
                laps,
                result.trajectory().size(),
                Runtime.getRuntime().maxMemory() >> 20,
                result.run().seconds(),
                result.run().points(),
                Evaluation.of(recording.truth(), result.trajectory()).ate().translation().rmse(),
                folder));
  }
}
