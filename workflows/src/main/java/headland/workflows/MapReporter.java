package headland.workflows;

import static headland.report.map.Figures.format;

import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.odometry.Calibration;
import headland.mapping.rigcheck.Finding;
import headland.report.map.Fact;
import headland.report.map.Figures;
import headland.report.map.MapReport;
import headland.report.map.MapViews;
import headland.report.map.TruthErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Puts a mapping run into the terms of the report, which knows nothing of the algorithms. */
record MapReporter(MapRun run) {
  MapReport report(MapViews views) {
    return new MapReport(
        run.recording(),
        run.track(),
        views,
        run.health(),
        calibration(),
        new CorrectionFacts(run).all(),
        run.seconds(),
        run.warnings(),
        settings(),
        run.truth().map(MapReporter::errors));
  }

  private List<Fact> calibration() {
    Calibration learned = run.calibration();
    List<Fact> facts = new ArrayList<>();
    facts.add(new Fact("Poses are those of", run.sensors().body()));
    if (run.sensors().imu().isPresent()) {
      facts.add(new Fact("Up is", "against gravity"));
      long shift = run.timeShifts().getOrDefault(run.sensors().imu().get(), 0L);
      double offset = 1000 * (learned.imuClockOffsetSeconds() - Nanos.toSeconds(shift));
      facts.add(new Fact("IMU clock minus LiDAR clock", format("%+.1f ms", offset)));
      facts.add(vector("Gyroscope bias", learned.gyroscopeBias().times(Math.toDegrees(1)), "°/s"));
      facts.add(vector("Accelerometer bias", learned.accelerometerBias(), "m/s²"));
    } else {
      facts.add(new Fact("Up is", "as at the first scan (no IMU)"));
    }
    if (run.sensors().wheels().isPresent()) {
      facts.add(new Fact("True speed over wheel speed", format("%.3f", learned.wheelScale())));
    }
    for (Finding finding : run.rigCheck()) {
      facts.add(
          new Fact(
              "Against the motion: " + Figures.word(finding.part()),
              Figures.word(finding.outcome())));
    }
    return facts;
  }

  private List<Fact> settings() {
    List<Fact> facts = new ArrayList<>();
    facts.add(new Fact("Recording", run.recording()));
    new MapDocument(run)
        .settings()
        .forEach((key, value) -> {
          String text = value == null ? "" : text(value);
          if (!text.isEmpty()) {
            facts.add(new Fact("--" + key.replace('_', '-'), text));
          }
        });
    facts.add(new Fact("Headland", Version.current()));
    return facts;
  }

  private static String text(Object value) {
    return value instanceof List<?> list
        ? list.stream().map(String::valueOf).collect(Collectors.joining(","))
        : value.toString();
  }

  private static Fact vector(String label, Vec3 value, String unit) {
    return new Fact(label, format("%.3f, %.3f, %.3f %s", value.x(), value.y(), value.z(), unit));
  }

  private static TruthErrors errors(Evaluation truth) {
    return new TruthErrors(
        truth.pairs().estimate(),
        truth.pairs().distances(),
        truth.ate().translation().rmse(),
        truth.rpe().translation().rmse(),
        truth.settings().deltaMetres());
  }
}
