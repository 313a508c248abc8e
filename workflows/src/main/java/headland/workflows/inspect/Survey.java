package headland.workflows.inspect;

import headland.core.message.ImuSample;
import headland.core.message.WheelSample;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.time.TimeSpan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the stamps and the small messages of a sample show.
 *
 * @param liveliest a record time about which the robot turned and rocked most
 * @param advice faults that are seen here and not by reading the recording's start
 */
public record Survey(
    List<Rhythm> rhythms,
    List<Phase> phases,
    List<GnssQuality> gnss,
    long liveliest,
    List<String> advice) {
  private static final Set<Sensor> DECODED = Set.of(Sensor.GNSS, Sensor.IMU, Sensor.WHEELS);

  /** Reads the sample of a recording whose times are as stored. */
  public static Survey of(Recording recording, Sample sample) {
    List<Timetable> tables = Timetable.read(recording, sample);
    Set<Topic> topics =
        recording.topics().stream()
            .filter(t -> DECODED.contains(t.sensor()))
            .collect(Collectors.toSet());
    Map<Topic, List<Entry>> fixes = new LinkedHashMap<>();
    double most = 0;
    long liveliest = sample.span().start() / 2 + sample.span().end() / 2;
    for (TimeSpan window : topics.isEmpty() ? List.<TimeSpan>of() : sample.windows()) {
      double turning = read(recording.read(topics, window), fixes) / window.seconds();
      if (turning > most) {
        most = turning;
        liveliest = window.start() / 2 + window.end() / 2;
      }
    }
    List<GnssQuality> gnss = new ArrayList<>();
    fixes.forEach((topic, entries) -> gnss.add(GnssQuality.of(topic, entries)));
    return new Survey(
        tables.stream().map(Rhythm::of).toList(),
        Phase.among(tables),
        gnss,
        liveliest,
        Advice.on(tables, gnss, sample));
  }

  /** Gathers the fixes, and returns the sum of all rates of turn. */
  private static double read(EntryReader entries, Map<Topic, List<Entry>> fixes) {
    double turning = 0;
    try (entries) {
      for (Entry entry; (entry = entries.next()) != null; ) {
        switch (entry.message()) {
          case ImuSample imu -> turning += imu.angularVelocity().norm();
          case WheelSample wheels -> turning += wheels.angularVelocity().norm();
          default -> fixes.computeIfAbsent(entry.topic(), _ -> new ArrayList<>()).add(entry);
        }
      }
    }
    return turning;
  }
}
