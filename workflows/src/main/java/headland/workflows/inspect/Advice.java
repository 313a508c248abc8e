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
import java.util.function.Function;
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

  static List<String> on(
      List<Timetable> tables,
      Function<Timetable, Rhythm> rhythmOf,
      List<GnssQuality> gnss,
      Sample sample) {
    List<Timetable> sensors =
        tables.stream()
            .filter(
                table -> STEADY.contains(table.topic().sensor()) && table.topic().messages() > 1)
            .sorted(Comparator.comparing(table -> table.topic().sensor()))
            .toList();
    Optional<Timetable> reference = sensors.stream().filter(Timetable::isStamped).findFirst();
    Advice advice = new Advice();
    for (Timetable table : sensors) {
      Rhythm rhythm = rhythmOf.apply(table);
      advice.onSilence(table, rhythm, sample);
      if (!sample.isWhole() && rhythm.isStamped()) {
        advice.onUnread(table, rhythm, reference.orElseThrow(), sample);
      }
    }
    gnss.forEach(advice::onGnss);
    return advice.lines;
  }

  private void onSilence(Timetable table, Rhythm rhythm, Sample sample) {
    double period = 1 / rhythm.hertz();
    if (Gaps.isLong(rhythm.longestInterval(), period)) {
      add(
          table,
          "has a gap of %.1f s. Check its link, and that the disk keeps up.",
          rhythm.longestInterval());
    }
    if (table.firstSeen().isEmpty()) {
      return;
    }
    List<TimeSpan> windows = sample.windows();
    int first = table.firstSeen().orElseThrow();
    int last = table.lastSeen().orElseThrow();
    // An empty window shows only that the silence lasts to its far end.
    long[] opening = table.windows().get(first).recorded();
    long start = first == 0 ? opening[0] : windows.get(first - 1).end();
    double late = Nanos.toSeconds(start - sample.span().start());
    if (Gaps.isLong(late, period)) {
      add(table, "starts %s%.1f s late.", first == 0 ? "" : "over ", late);
    }
    long[] closing = table.windows().get(last).recorded();
    boolean isFinal = last == windows.size() - 1;
    long end = isFinal ? closing[closing.length - 1] : windows.get(last + 1).start();
    double early = Nanos.toSeconds(sample.span().end() - end);
    if (Gaps.isLong(early, period)) {
      add(table, "stops %s%.1f s early.", isFinal ? "" : "over ", early);
    }
  }

  /** What a sample implies of the rest, which a whole reading would show outright. */
  private void onUnread(Timetable table, Rhythm rhythm, Timetable reference, Sample sample) {
    DoubleSummaryStatistics offsets = new DoubleSummaryStatistics();
    for (int i = 0; i < table.windows().size(); i++) {
      double offset = table.windows().get(i).delay() - reference.windows().get(i).delay();
      DoubleStream.of(offset).filter(Double::isFinite).forEach(offsets);
    }
    double step = offsets.getMax() - offsets.getMin();

    if (step > CLOCK_STEP_SECONDS) {
      add(
          table,
          "has a clock that jumps or drifts by %.1f s against that of %s: --full shows how.",
          step,
          reference.topic().name());
    } else if (table.firstSeen().isPresent()) {
      double seconds = secondsDue(table, sample);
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

  /** From its first message to its last or, where those were not read, from the recording's. */
  private static double secondsDue(Timetable table, Sample sample) {
    List<TimeSpan> windows = sample.windows();
    int first = table.firstSeen().orElseThrow();
    int last = table.lastSeen().orElseThrow();
    long[] closing = table.times().get(last);
    long seen = closing[closing.length - 1] - table.times().get(first)[0];
    long before = windows.get(first).start() - sample.span().start();
    return Nanos.toSeconds(before + seen + sample.span().end() - windows.get(last).end());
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
          name + " states no covariance, so only the odometry can say how good its fixes are.");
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
