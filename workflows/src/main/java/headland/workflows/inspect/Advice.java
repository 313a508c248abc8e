package headland.workflows.inspect;

import static headland.report.map.Figures.format;

import headland.core.recording.Topic.Sensor;
import headland.core.time.Gaps;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.report.map.Figures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Names the faults that a survey shows, in sentences. */
final class Advice {
  /** The sensors that send without pause. */
  private static final Set<Sensor> STEADY =
      Set.of(
          Sensor.LIDAR, Sensor.PLANAR_LIDAR, Sensor.IMU, Sensor.WHEELS, Sensor.GNSS, Sensor.CAMERA);

  /** Latency changes by less. */
  private static final double CLOCK_STEP_SECONDS = 0.25;

  /** Drivers drop a message now and then, and a sample gives a rate no better. */
  private static final double MISSING_SHARE = 0.02;

  private final List<String> lines = new ArrayList<>();

  private Advice() {}

  static List<String> on(List<Timetable> tables, List<GnssQuality> gnss, Sample sample) {
    List<Timetable> sensors =
        tables.stream()
            .filter(
                table -> STEADY.contains(table.topic().sensor()) && table.topic().messages() > 1)
            .sorted(Comparator.comparing(table -> table.topic().sensor()))
            .toList();
    Optional<Timetable> reference = sensors.stream().filter(Timetable::isStamped).findFirst();
    Advice advice = new Advice();
    for (Timetable table : sensors) {
      Rhythm rhythm = Rhythm.of(table);
      advice.onSilence(table, rhythm, sample);
      if (!sample.isWhole() && rhythm.isStamped()) {
        advice.onUnread(table, rhythm, reference.orElseThrow());
      }
    }
    gnss.forEach(advice::onGnss);
    return advice.lines;
  }

  private void onSilence(Timetable table, Rhythm rhythm, Sample sample) {
    double period = 1 / rhythm.hertz();
    long[] first = table.windows().getFirst().recorded();
    long[] last = table.windows().getLast().recorded();
    TimeSpan opening = sample.windows().getFirst();
    TimeSpan closing = sample.windows().getLast();
    if (Gaps.isLong(rhythm.longestInterval(), period)) {
      add(
          table,
          "has a gap of %.1f s. Check its link, and that the disk keeps up.",
          rhythm.longestInterval());
    }
    double late = Nanos.toSeconds((first.length > 0 ? first[0] : opening.end()) - opening.start());
    if (Gaps.isLong(late, period)) {
      add(table, "starts %s%.1f s late.", first.length > 0 ? "" : "over ", late);
    }
    double early =
        Nanos.toSeconds(
            closing.end() - (last.length > 0 ? last[last.length - 1] : closing.start()));
    if (Gaps.isLong(early, period)) {
      add(table, "stops %s%.1f s early.", last.length > 0 ? "" : "over ", early);
    }
  }

  /** What a sample implies of the rest, which a whole reading would show outright. */
  private void onUnread(Timetable table, Rhythm rhythm, Timetable reference) {
    DoubleSummaryStatistics offsets = new DoubleSummaryStatistics();
    for (int i = 0; i < table.windows().size(); i++) {
      double offset =
          Median.of(table.windows().get(i).delays())
              - Median.of(reference.windows().get(i).delays());
      DoubleStream.of(offset).filter(Double::isFinite).forEach(offsets);
    }
    double step = offsets.getMax() - offsets.getMin();
    long[] first = table.times().getFirst();
    long[] last = table.times().getLast();
    if (step > CLOCK_STEP_SECONDS) {
      add(
          table,
          "has a clock that jumps or drifts by %.1f s against that of %s: --full shows how.",
          step,
          reference.topic().name());
    } else if (first.length > 0 && last.length > 0) {
      double seconds = Nanos.toSeconds(last[last.length - 1] - first[0]);
      double missing = seconds - (table.topic().messages() - 1) / rhythm.hertz();
      if (missing > MISSING_SHARE * seconds && Gaps.isLong(missing, 1 / rhythm.hertz())) {
        add(table, "lacks about %.0f s of messages: --full finds the gaps.", missing);
      }
    }
    if (rhythm.repeats() + rhythm.setbacks() > 0) {
      add(
          table,
          "has %d zero or repeated stamps and %d out of order in the sample: check its driver.",
          rhythm.repeats(),
          rhythm.setbacks());
    }
  }

  private void onGnss(GnssQuality gnss) {
    String name = gnss.topic().name();
    if (2 * gnss.fixes() < gnss.messages()) {
      lines.add(
          format(
              "%s has no fix in %d of the %d messages read.",
              name, gnss.messages() - gnss.fixes(), gnss.messages()));
    }
    if (2 * gnss.withoutCovariance() > gnss.fixes()) {
      lines.add(
          name + " states no covariance, so its good fixes cannot be told from its bad ones.");
    }
    if (gnss.jumps() > 0) {
      lines.add(
          format(
              "%s jumps by metres from one fix to the next, %s.",
              name, Figures.count(gnss.jumps(), "time", "times")));
    }
  }

  private void add(Timetable table, String predicate, Object... values) {
    lines.add(table.topic().name() + " " + format(predicate, values));
  }
}
