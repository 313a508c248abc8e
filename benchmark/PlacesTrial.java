import headland.mapping.recognition.Protocol;
import headland.mapping.recognition.Recall;
import headland.mapping.recognition.Score;
import headland.report.map.Figures;
import headland.simulation.polytunnel.Crop;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import headland.simulation.polytunnel.Season;
import headland.workflows.places.Drive;
import headland.workflows.places.Methods;
import headland.workflows.places.PlacesResult;
import headland.workflows.places.PlacesWorkflow;
import headland.workflows.places.SimulatedRows;
import headland.workflows.places.Truth;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * Place recognition on a simulated June run, on one thread.
 *
 * <p>{@code eval SEED CROP LIDAR METRES QUERY_METRES SEASON [MODEL]} scores the run against itself,
 * if it has a revisit. Then it is the database for a run of QUERY_METRES in SEASON, half of them
 * out and half back.
 *
 * <p>{@code train SEED CROP LIDAR METRES STEPS MODEL} trains PointNetPGAP on it.
 */
final class PlacesTrial {
  private static final PlacesWorkflow WORKFLOW = new PlacesWorkflow(1);

  private PlacesTrial() {}

  static void main(String[] arguments) {
    PolytunnelSettings june =
        PolytunnelSettings.DEFAULT
            .withSeed(Long.parseLong(arguments[1]))
            .withCrop(named(Crop.class, arguments[2]))
            .withLidars(named(Lidars.class, arguments[3]))
            .withLength(Double.parseDouble(arguments[4]));
    if (arguments[0].equals("train")) {
      int steps = Integer.parseInt(arguments[5]);
      IO.println(WORKFLOW.train(() -> drive(june), steps, 1, Path.of(arguments[6])).document());
      return;
    }
    PolytunnelSettings later =
        june.withLength(Double.parseDouble(arguments[5]) / 2)
            .withLaps(2)
            .withSeason(named(Season.class, arguments[6]));
    Methods methods =
        arguments.length > 7 ? Methods.DEFAULT.withModel(Path.of(arguments[7])) : Methods.DEFAULT;
    Drive database = drive(june);
    if (Protocol.within(database.keyframes(), true).revisits().loops() > 0) {
      print(WORKFLOW.evaluate(database, Optional.empty(), methods));
    }
    print(WORKFLOW.evaluate(drive(later), Optional.of(database), methods));
  }

  private static Drive drive(PolytunnelSettings settings) {
    PolytunnelRecording recording = new PolytunnelRecording(settings);
    return WORKFLOW.read(
        recording,
        new Truth(recording.truth(), Optional.of(SimulatedRows.of(recording, settings.crop()))));
  }

  private static void print(PlacesResult result) {
    IO.println(result.name() + " against " + result.database().orElse("itself"));
    IO.println("Recall@1 at 10 m in the same row, and the number of queries");
    String layout = "%-16s %5s %14s %14s %14s";
    IO.println(layout.formatted("method", "scans", "all", "same direction", "reversed"));
    for (Score score : result.scores()) {
      IO.println(
          layout.formatted(
              score.method(),
              score.scans(),
              cell(score.by(result.main())),
              cell(score.sameDirection()),
              cell(score.reversed())));
    }
  }

  private static String cell(Recall recall) {
    return recall.queries() == 0
        ? "-"
        : Figures.format("%.3f (%d)", recall.at(1), recall.queries());
  }

  private static <E extends Enum<E>> E named(Class<E> type, String name) {
    return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
  }
}
