package headland.cli;

import static headland.report.map.Figures.count;
import static headland.report.map.Figures.duration;
import static headland.report.map.Figures.format;
import static headland.report.map.Figures.length;

import headland.mapping.evaluation.Evaluation;
import headland.report.map.Figures;
import headland.report.map.SensorHealth;
import headland.report.map.Verdict;
import headland.workflows.CorrectionFacts;
import headland.workflows.MapResult;
import headland.workflows.MapRun;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The closing words of {@code map} and {@code demo}. */
final class MapSummary {
  private MapSummary() {}

  static void print(MapResult result, CommonOptions common) {
    common.warn(result.run().warnings());
    common.print(() -> text(result), result::document);
  }

  private static String text(MapResult result) {
    MapRun run = result.run();
    List<String> lines = new ArrayList<>();
    lines.add("Mapped " + run.recording());
    lines.add("Sensors   " + sensors(run));
    lines.add(
        format(
            "Path      %s in %s, %s of %s",
            length(run.track().metres()),
            duration(result.trajectory().span().seconds()),
            count(result.trajectory().size(), "pose", "poses"),
            run.sensors().body()));
    lines.add(
        format(
            "Map       %s, %.0f cm apart",
            count(run.points(), "point", "points"), 100 * run.voxelMetres()));
    new CorrectionFacts(run)
        .headlines()
        .forEach(fact -> lines.add(format("%-9s %s", fact.label(), fact.value())));
    lines.add(
        format(
            "Time      %s in all; odometry %.2f ms a scan",
            duration(run.seconds().total()),
            1000 * run.seconds().odometry() / result.trajectory().size()));
    lines.add("Verdict   " + Verdict.of(run.track()).headline());
    run.truth().ifPresent(truth -> lines.add(error(truth)));
    lines.add("Report    " + result.report().toAbsolutePath().normalize());
    return String.join("\n", lines);
  }

  private static String sensors(MapRun run) {
    return run.health().stream()
        .map(SensorHealth::topic)
        .map(topic -> Figures.role(topic) + " " + topic.name())
        .collect(Collectors.joining(", "));
  }

  private static String error(Evaluation truth) {
    return format(
        "Error     %.3f m against truth (ATE, RMS; simulated data)",
        truth.ate().translation().rmse());
  }
}
