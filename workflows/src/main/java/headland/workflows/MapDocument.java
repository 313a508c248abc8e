package headland.workflows;

import static headland.report.map.Figures.word;

import headland.core.geometry.Vec3;
import headland.core.recording.Topic;
import headland.core.time.Nanos;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.odometry.Calibration;
import headland.mapping.rigcheck.Finding;
import headland.report.map.Bounds;
import headland.report.map.Figures;
import headland.report.map.SensorHealth;
import headland.report.map.Stretch;
import headland.report.map.Verdict;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A mapping run under the keys of {@code run.json}, on which outside scripts rely. */
record MapDocument(MapRun run) {
  Map<String, @Nullable Object> keys() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("recording", run.recording());
    keys.put("verdict", Verdict.of(run.track()).level());
    keys.put("scans", run.track().trajectory().size());
    keys.put("metres", run.track().metres());
    keys.put("points", run.points());
    keys.put("body", run.sensors().body());
    keys.put("origin", CorrectionDocument.origin(run.correction().origin()));
    keys.put("crs", run.crs().map(crs -> "EPSG:" + crs.code()).orElse(null));
    keys.put("drift", drift());
    keys.put("seconds", seconds());
    keys.put("warnings", run.warnings());
    keys.put("settings", settings());
    keys.put("sensors", sensors());
    keys.put("rig_check", run.rigCheck().stream().map(MapDocument::finding).toList());
    keys.put("stretches", run.track().stretches().stream().map(MapDocument::stretch).toList());
    new CorrectionDocument(run.correction(), run.track().startTime()).putInto(keys);
    run.truth().ifPresent(truth -> putErrors(truth, keys));
    return keys;
  }

  private Map<String, Object> drift() {
    Bounds bounds = run.track().bounds();
    Map<String, Object> keys = new LinkedHashMap<>();
    Bounds.typical(bounds.over10()).ifPresent(metres -> keys.put("bound_10m", metres));
    Bounds.typical(bounds.over100()).ifPresent(metres -> keys.put("bound_100m", metres));
    return keys;
  }

  private Map<String, Object> seconds() {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("total", run.seconds().total());
    keys.put("odometry", run.seconds().odometry());
    keys.put("correction", run.seconds().correction());
    keys.put("output", run.seconds().output());
    keys.put("recorded", run.track().trajectory().span().seconds());
    return keys;
  }

  /** Under the names of the command's options. */
  Map<String, @Nullable Object> settings() {
    MapSettings settings = run.settings();
    double to = settings.window().toSeconds();
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("lidar", run.sensors().lidar().name());
    keys.put("imu", run.sensors().imu().map(Topic::name).orElse(null));
    keys.put("wheels", run.sensors().wheels().map(Topic::name).orElse(null));
    keys.put("rig", settings.sensors().rig().orElse(null));
    MapAids aids = settings.aids();
    keys.put(
        "gnss_topic",
        run.health().stream()
            .map(SensorHealth::topic)
            .filter(topic -> topic.sensor() == Topic.Sensor.GNSS)
            .map(Topic::name)
            .findAny()
            .orElse(null));
    keys.put("gnss", aids.gnss().orElse(null));
    keys.put("gnss_fusion", Figures.word(aids.fusion()));
    keys.put("odometry", aids.odometry().orElse(null));
    keys.put("control", aids.control().orElse(null));
    keys.put("crs", aids.crs().orElse(null));
    keys.put("extend", aids.extend().orElse(null));
    keys.put("without", settings.sensors().without().stream().sorted().map(Figures::word).toList());
    keys.put("from", settings.window().fromSeconds());
    keys.put("to", Double.isFinite(to) ? to : null);
    keys.put("map_format", settings.mapFormat().map(Figures::word).orElse("none"));
    keys.put("map_voxel", run.voxelMetres());
    keys.put("threads", settings.threads());
    return keys;
  }

  private Map<String, Object> sensors() {
    Map<String, Object> keys = new LinkedHashMap<>();
    run.health().forEach(health -> keys.put(word(health.topic().sensor()), sensor(health)));
    return keys;
  }

  private Map<String, @Nullable Object> sensor(SensorHealth health) {
    Topic topic = health.topic();
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("topic", topic.name());
    keys.put("type", topic.type());
    keys.put("frame", topic.frame());
    keys.put(
        "T_body_sensor",
        run.sensors()
            .findBodyFrom(topic)
            .map(pose -> Arrays.stream(pose.rows()).boxed().toList())
            .orElse(null));
    keys.put("messages", health.messages());
    keys.put("hertz", health.hertz());
    keys.put("gaps", health.gaps());
    keys.put("longest_interval", health.longestIntervalSeconds());
    keys.put("record_delay", health.delaySeconds());
    keys.put("time_shift", Nanos.toSeconds(run.timeShifts().getOrDefault(topic, 0L)));
    Calibration learned = run.calibration();
    if (topic.sensor() == Topic.Sensor.IMU) {
      keys.put("clock_offset", learned.imuClockOffsetSeconds());
      keys.put("gyroscope_bias", list(learned.gyroscopeBias()));
      keys.put("accelerometer_bias", list(learned.accelerometerBias()));
    } else if (topic.sensor() == Topic.Sensor.WHEELS) {
      keys.put("scale", learned.wheelScale());
    }
    return keys;
  }

  static Map<String, Object> finding(Finding finding) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("part", word(finding.part()));
    keys.put("outcome", word(finding.outcome()));
    keys.put("text", finding.text() + ".");
    return keys;
  }

  private static Map<String, Object> stretch(Stretch stretch) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("status", word(stretch.kind()));
    keys.put("first_scan", stretch.firstScan());
    keys.put("last_scan", stretch.lastScan());
    keys.put("from", stretch.fromSeconds());
    keys.put("to", stretch.toSeconds());
    keys.put("metres", stretch.metres());
    keys.put("lowest_fit", stretch.lowestFit());
    keys.put("weakest", word(stretch.weakest()));
    return keys;
  }

  private static void putErrors(Evaluation truth, Map<String, @Nullable Object> keys) {
    keys.put("simulated", true);
    keys.put("ate", truth.ate().translation().figures());
    keys.put("rpe", truth.rpe().translation().figures());
  }

  private static List<Double> list(Vec3 vector) {
    return List.of(vector.x(), vector.y(), vector.z());
  }
}
