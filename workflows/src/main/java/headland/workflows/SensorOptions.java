package headland.workflows;

import headland.core.recording.Topic.Sensor;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Overrules the sensors and the rig that a recording suggests.
 *
 * @param topics the name of the topic to use, for any kind of sensor
 * @param rig a calibration file, which beats the recording's own transforms
 */
public record SensorOptions(Map<Sensor, String> topics, Optional<Path> rig, Set<Aid> without) {
  public static final SensorOptions AUTOMATIC =
      new SensorOptions(Map.of(), Optional.empty(), Set.of());

  /** What can help the LiDAR. */
  public enum Aid {
    IMU,
    WHEELS,
    GNSS,
    LOOPS
  }

  public SensorOptions {
    topics = Map.copyOf(topics);
    without = Set.copyOf(without);
  }

  /** The same with one more topic named. */
  public SensorOptions naming(Sensor sensor, String topic) {
    Map<Sensor, String> more = new HashMap<>(topics);
    more.put(sensor, topic);
    return new SensorOptions(more, rig, without);
  }

  public static SensorOptions leavingOut(Aid... aids) {
    return new SensorOptions(Map.of(), Optional.empty(), Set.of(aids));
  }
}
