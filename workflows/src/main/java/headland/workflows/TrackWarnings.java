package headland.workflows;

import headland.core.Warnings;
import headland.core.recording.Topic.Sensor;
import headland.core.time.Gaps;
import headland.report.map.Figures;
import headland.report.map.SensorHealth;
import headland.report.map.Stretch;
import headland.report.map.Track;
import java.util.List;

/** Says where the sensors fell silent and where the track was in doubt. */
final class TrackWarnings {
  private TrackWarnings() {}

  static void add(List<SensorHealth> sensors, Track track, Warnings warnings) {
    warnOfSilence(sensors, warnings);
    warnOfDoubt(track.stretches(Stretch.Kind.DOUBTFUL), warnings);
  }

  private static void warnOfSilence(List<SensorHealth> sensors, Warnings warnings) {
    for (SensorHealth sensor : sensors) {
      double longest = sensor.longestIntervalSeconds();
      if (sensor.messages() == 0) {
        warnings.add(sensor.topic().name() + " has no messages in the time mapped");
      } else if (sensor.topic().sensor() != Sensor.GNSS
          && Gaps.isLong(longest, 1 / sensor.hertz())) {
        warnings.add(
            Figures.format(
                "%s has a gap of %.1f s%s",
                sensor.topic().name(),
                longest,
                sensor.topic().sensor() == Sensor.LIDAR
                    ? ": quality.csv marks the scan after it, and after any other"
                    : ", which was tracked without it"));
      }
    }
  }

  private static void warnOfDoubt(List<Stretch> doubtful, Warnings warnings) {
    if (!doubtful.isEmpty()) {
      warnings.add(
          Figures.format(
              "Tracking was doubtful in %s, first at %.1f s: quality.csv marks the scans, which"
                  + " were left out of the map",
              Figures.count(doubtful.size(), "stretch", "stretches"),
              doubtful.getFirst().fromSeconds()));
    }
  }
}
