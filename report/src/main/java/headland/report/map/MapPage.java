package headland.report.map;

import static headland.report.map.Figures.duration;
import static headland.report.map.Figures.format;
import static headland.report.map.Figures.length;
import static headland.report.map.Figures.word;

import headland.core.recording.Topic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A report as the words and figures that {@code page.html} asks for by name. */
record MapPage(MapReport report) {
  /** More rows than this are not read; {@code run.json} has them all. */
  private static final int LISTED_STRETCHES = 12;

  record StretchRow(String kind, String time, String length, String fit, String weakest) {}

  record SensorRow(
      String role,
      Topic topic,
      String messages,
      String rate,
      int gaps,
      String longest,
      String delay) {}

  record Accuracy(List<Fact> facts, String chart) {}

  /** The end of a long path, which is what tells one recording from another. */
  String title() {
    String name = report.name();
    return name.substring(name.lastIndexOf('/', name.lastIndexOf('/') - 1) + 1);
  }

  Verdict verdict() {
    return Verdict.of(report.track());
  }

  List<Fact> headlines() {
    Track track = report.track();
    long points = report.views().points();
    List<Fact> facts = new ArrayList<>();
    report.truth().ifPresent(t -> facts.add(new Fact("error, simulated", length(t.ate()))));
    facts.add(new Fact("travelled", length(track.metres())));
    facts.add(new Fact("recorded", duration(recordedSeconds())));
    facts.add(new Fact("scans", format("%,d", track.trajectory().size())));
    facts.add(
        new Fact(
            format("points at %.0f cm", 100 * report.views().voxelMetres()),
            points < 1e6 ? format("%,d", points) : format("%.1f million", points / 1e6)));
    facts.add(new Fact("to process", duration(report.timing().total())));
    return facts;
  }

  MapViews.Drawn views() {
    return report.views().draw(report.track().stretches());
  }

  List<String> charts() {
    return new TrackCharts(report.track()).quality();
  }

  Optional<Accuracy> accuracy() {
    return report
        .truth()
        .map(truth -> new Accuracy(errors(truth), new TrackCharts(report.track()).error(truth)));
  }

  /** The doubtful before the weak and the long before the short, then in order of time. */
  List<StretchRow> stretches() {
    return report.track().stretches().stream()
        .sorted(Comparator.comparing(Stretch::kind).thenComparingDouble(Stretch::metres).reversed())
        .limit(LISTED_STRETCHES)
        .sorted(Comparator.comparingInt(Stretch::firstScan))
        .map(MapPage::row)
        .toList();
  }

  boolean hasStretches() {
    return !report.track().stretches().isEmpty();
  }

  String unlistedStretches() {
    int unlisted = report.track().stretches().size() - LISTED_STRETCHES;
    return unlisted > 0 ? Figures.count(unlisted, "lesser stretch", "lesser stretches") : "";
  }

  boolean hasWarnings() {
    return !report.warnings().isEmpty();
  }

  List<SensorRow> sensors() {
    return report.sensors().stream().map(MapPage::row).toList();
  }

  List<Fact> timing() {
    Timing timing = report.timing();
    double perScan = timing.odometry() / report.track().trajectory().size();
    return List.of(
        new Fact("Whole run", duration(timing.total())),
        new Fact(
            "Against real time", format("%.1f times as fast", recordedSeconds() / timing.total())),
        new Fact("Odometry", duration(timing.odometry())),
        new Fact("Odometry per scan", format("%.2f ms", 1000 * perScan)),
        new Fact("Loops and georeferencing", duration(timing.correction())),
        new Fact("Merging and writing the map", duration(timing.output())));
  }

  private double recordedSeconds() {
    return report.track().trajectory().span().seconds();
  }

  private static List<Fact> errors(TruthErrors truth) {
    return List.of(
        new Fact("Absolute error (ATE, RMS)", length(truth.ate())),
        new Fact("Largest error", length(Arrays.stream(truth.errors()).max().orElseThrow())),
        new Fact(
            format("Error over %.0f m (RPE, RMS)", truth.rpeOverMetres()),
            Double.isNaN(truth.rpe()) ? "path too short" : length(truth.rpe())));
  }

  private static StretchRow row(Stretch stretch) {
    return new StretchRow(
        word(stretch.kind()),
        format("%.1f to %.1f s", stretch.fromSeconds(), stretch.toSeconds()),
        format("%.1f m", stretch.metres()),
        format("%.0f%%", 100 * stretch.lowestFit()),
        word(stretch.weakest()));
  }

  private static SensorRow row(SensorHealth sensor) {
    return new SensorRow(
        Figures.role(sensor.topic()),
        sensor.topic(),
        format("%,d", sensor.messages()),
        format("%.1f Hz", sensor.hertz()),
        sensor.gaps(),
        duration(sensor.longestIntervalSeconds()),
        duration(sensor.delaySeconds()));
  }
}
