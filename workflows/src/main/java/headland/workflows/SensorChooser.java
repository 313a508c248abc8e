package headland.workflows;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.StampReader;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.core.time.TimeSpan;
import headland.report.map.Figures;
import headland.workflows.SensorOptions.Aid;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Picks one LiDAR, and at most one IMU and one wheel odometry, and says why where it had to. */
record SensorChooser(Recording recording, SensorOptions options, Warnings warnings) {
  /** Enough that a partial first scan hardly counts. */
  private static final int SCANS_COMPARED = 5;

  /** An estimator's output has the same message type as the wheels, but is no measurement. */
  private static final Pattern ESTIMATE =
      Pattern.compile(
          "gps|gnss|navsat|filtered|ekf|slam|loam|truth|lidar|visual|(\\b|_)(lio|vio|gt)(\\b|_)",
          Pattern.CASE_INSENSITIVE);

  ChosenSensors choose() {
    return around(lidar());
  }

  /** The same, given what {@link #lidar} found: comparing LiDARs takes some reading. */
  ChosenSensors around(Optional<Topic> found) {
    Topic lidar = found.orElseThrow(this::noLidar);
    if (named(Sensor.LIDAR).isEmpty()) {
      explain(topicsOf(Sensor.LIDAR), lidar, "is the densest");
    }
    return new ChosenSensors(
        lidar, aid(Aid.IMU, Sensor.IMU, lidar), aid(Aid.WHEELS, Sensor.WHEELS, lidar), rig());
  }

  Optional<Topic> lidar() {
    return named(Sensor.LIDAR)
        .or(() -> topicsOf(Sensor.LIDAR).stream().max(Comparator.comparingLong(this::points)));
  }

  /** The receiver with the most messages. Its antenna need not be in the rig. */
  Optional<Topic> gnss() {
    Optional<Topic> named = named(Sensor.GNSS, Aid.GNSS);
    if (named.isPresent() || options.without().contains(Aid.GNSS)) {
      return named;
    }
    return busiest(TopicFaults.readable(topicsOf(Sensor.GNSS), recording, warnings));
  }

  static boolean isPlaced(Topic topic, Topic lidar, Rig rig) {
    return !topic.frame().isEmpty() && rig.find(lidar.frame(), topic.frame()).isPresent();
  }

  private InputException noLidar() {
    return new InputException(
        "%s has no LiDAR scans that can be decoded, so it cannot be mapped.\n%s"
            .formatted(recording.name(), topicsFound()));
  }

  private Optional<Topic> aid(Aid aid, Sensor sensor, Topic lidar) {
    Optional<Topic> named = named(sensor, aid);
    if (named.isPresent() && sensor != Sensor.IMU && !isPlaced(named.get(), lidar, rig())) {
      throw new InputException(
          named.get().name() + " cannot be used: " + unplaced(named.get(), lidar) + ".");
    } else if (named.isPresent() || options.without().contains(aid)) {
      return named;
    }
    List<Topic> readable = TopicFaults.readable(topicsOf(sensor), recording, warnings);
    List<Topic> measured = without(readable, SensorChooser::isEstimate);
    List<Topic> usable = without(measured, topic -> !isPlaced(topic, lidar, rig()));
    if (usable.isEmpty() && sensor == Sensor.IMU) {
      // The motion can show how an IMU is mounted.
      usable = measured;
    } else if (usable.isEmpty()) {
      for (Topic topic : readable) {
        String why =
            isEstimate(topic)
                ? "its name suggests an estimate and not wheel odometry. Use it with --wheels"
                : unplaced(topic, lidar);
        warnings.add(topic.name() + " was left out: " + why);
      }
    }
    return busiest(usable);
  }

  private Optional<Topic> busiest(List<Topic> usable) {
    Optional<Topic> best = usable.stream().max(Comparator.comparingLong(Topic::messages));
    if (best.isPresent()) {
      explain(usable, best.get(), "has the most messages");
    }
    return best;
  }

  private void explain(List<Topic> topics, Topic chosen, String reason) {
    if (topics.size() > 1) {
      warnings.add(
          "Of %s, %s %s and was used. Choose another with %s"
              .formatted(
                  topics.stream().map(Topic::name).collect(Collectors.joining(" and ")),
                  chosen.name(),
                  reason,
                  flag(chosen.sensor())));
    }
  }

  private Optional<Topic> named(Sensor sensor, Aid aid) {
    Optional<Topic> named = named(sensor);
    if (named.isPresent() && options.without().contains(aid)) {
      throw new InputException(
          "%s and --without %s contradict each other. Give one."
              .formatted(flag(sensor), Figures.word(aid)));
    }
    return named;
  }

  private Optional<Topic> named(Sensor sensor) {
    String name = options.topics().get(sensor);
    if (name == null) {
      return Optional.empty();
    }
    for (Topic topic : topicsOf(sensor)) {
      if (Rig.frameName(topic.name()).equals(Rig.frameName(name))) {
        return Optional.of(topic);
      }
    }
    throw new InputException(
        "%s %s: %s has no such topic with messages of that kind.\n%s"
            .formatted(flag(sensor), name, recording.name(), topicsFound()));
  }

  /** About how many points a LiDAR gave in all. Its messages may be packets, many to a scan. */
  private long points(Topic lidar) {
    long points = 0;
    long until = Long.MIN_VALUE;
    try (EntryReader reader = recording.read(Set.of(lidar), TimeSpan.ALL)) {
      for (int i = 0; i < SCANS_COMPARED; i++) {
        Entry entry = reader.next();
        if (entry != null && entry.message() instanceof Scan scan) {
          points += scan.points().size();
          until = entry.recordTime();
        }
      }
    } catch (InputException _) {
      return 0; // Such as a radar's, whose points have no x.
    }
    long messages = 0;
    try (StampReader stamps =
        recording.stamps(Set.of(lidar), new TimeSpan(Long.MIN_VALUE, until))) {
      while (stamps.next() != null) {
        messages++;
      }
    }
    return points * lidar.messages() / Math.max(1, messages);
  }

  private static boolean isEstimate(Topic topic) {
    return topic.sensor() == Sensor.WHEELS && ESTIMATE.matcher(topic.name()).find();
  }

  private static String unplaced(Topic topic, Topic lidar) {
    return "no transform links its frame '%s' to the LiDAR's '%s'. Give one with --rig FILE"
        .formatted(topic.frame(), lidar.frame());
  }

  private List<Topic> topicsOf(Sensor sensor) {
    return without(recording.topics(), topic -> topic.sensor() != sensor || topic.messages() == 0);
  }

  private String topicsFound() {
    return recording.topics().isEmpty()
        ? "It has no topics."
        : recording.topics().stream()
            .map(this::describe)
            .collect(Collectors.joining(", ", "Topics found: ", "."));
  }

  /** The layout of packets that are not decoded tells why not. */
  private String describe(Topic topic) {
    String reason = topic.sensor() == Sensor.OTHER ? recording.layout(topic) : "";
    return topic.name() + " (" + topic.type() + (reason.isEmpty() ? "" : ": " + reason) + ")";
  }

  private Rig rig() {
    return recording.rig();
  }

  private static List<Topic> without(List<Topic> topics, Predicate<Topic> unwanted) {
    return topics.stream().filter(unwanted.negate()).toList();
  }

  private static String flag(Sensor sensor) {
    return sensor == Sensor.GNSS ? "--gnss-topic" : "--" + Figures.word(sensor);
  }
}
