package headland.workflows;

import static headland.report.map.Figures.word;

import headland.core.clock.ClockOffset;
import headland.core.message.GnssFix;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.core.time.Nanos;
import headland.mapping.rigcheck.Finding;
import headland.workflows.inspect.GnssQuality;
import headland.workflows.inspect.Phase;
import headland.workflows.inspect.Rhythm;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An inspection under the keys of {@code inspect --json}. A figure that is not known is null. */
record InspectDocument(Inspection found) {
  Map<String, @Nullable Object> keys() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("recording", found.recording());
    keys.put("start", Nanos.toSeconds(found.sample().span().start()));
    keys.put("seconds", found.sample().span().seconds());
    keys.put("seconds_read", found.sample().seconds());
    keys.put("topics", found.survey().rhythms().stream().map(this::topic).toList());
    keys.put("phases", found.survey().phases().stream().map(InspectDocument::phase).toList());
    keys.put("frames", found.rig().links().stream().map(InspectDocument::link).toList());
    keys.put("gnss", found.survey().gnss().stream().map(InspectDocument::gnss).toList());
    List<Finding> findings = found.mapping().map(one -> one.verdict().findings()).orElse(List.of());
    keys.put("rig_check", findings.stream().map(MapDocument::finding).toList());
    keys.put("map", found.mapping().map(InspectDocument::map).orElse(null));
    keys.put("warnings", found.problems());
    return keys;
  }

  private Map<String, @Nullable Object> topic(Rhythm rhythm) {
    Topic topic = rhythm.topic();
    ClockOffset clock = found.clocks().get(topic);
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("topic", topic.name());
    keys.put("type", topic.type());
    keys.put("sensor", word(topic.sensor()));
    keys.put("frame", topic.frame());
    keys.put("messages", topic.messages());
    keys.put("layout", found.layouts().get(topic));
    keys.put("stamped", rhythm.isStamped());
    keys.put("hertz", known(rhythm.hertz()));
    keys.put("jitter", known(rhythm.jitter()));
    keys.put("gaps", rhythm.gaps());
    keys.put("longest_interval", known(rhythm.longestInterval()));
    keys.put("record_delay", known(rhythm.delay()));
    keys.put("clock_offset", clock == null ? 0 : Nanos.toSeconds(clock.nanos()));
    keys.put("repeated_stamps", rhythm.repeats());
    keys.put("backward_stamps", rhythm.setbacks());
    return keys;
  }

  private static Map<String, Object> phase(Phase phase) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("topic", phase.topic().name());
    keys.put("reference", phase.reference().name());
    keys.put("offset", phase.offset());
    keys.put("spread", phase.spread());
    keys.put("locked", phase.isLocked());
    return keys;
  }

  private static Map<String, Object> link(Rig.Link link) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("parent", link.parent());
    keys.put("child", link.child());
    keys.put("T_parent_child", Arrays.stream(link.parentFromChild().rows()).boxed().toList());
    return keys;
  }

  private static Map<String, @Nullable Object> gnss(GnssQuality gnss) {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("topic", gnss.topic().name());
    keys.put("read", gnss.messages());
    for (GnssFix.Status status : GnssFix.Status.values()) {
      keys.put(word(status), gnss.statuses().getOrDefault(status, 0));
    }
    keys.put("sigma", known(gnss.sigmaMetres()));
    keys.put("without_covariance", gnss.withoutCovariance());
    keys.put("without_height", gnss.withoutHeight());
    keys.put("jumps", gnss.jumps());
    return keys;
  }

  private static Map<String, @Nullable Object> map(Inspection.Mapping mapping) {
    ChosenSensors sensors = mapping.sensors();
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("lidar", sensors.lidar().name());
    keys.put("imu", sensors.imu().map(Topic::name).orElse(null));
    keys.put("wheels", sensors.wheels().map(Topic::name).orElse(null));
    keys.put("gnss", mapping.gnss().map(Topic::name).orElse(null));
    keys.put("body", sensors.body());
    return keys;
  }

  private static @Nullable Double known(double value) {
    return Double.isFinite(value) ? value : null;
  }
}
