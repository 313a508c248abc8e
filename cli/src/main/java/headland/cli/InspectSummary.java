package headland.cli;

import static headland.report.map.Figures.count;
import static headland.report.map.Figures.duration;
import static headland.report.map.Figures.format;

import headland.core.recording.Topic;
import headland.core.time.Nanos;
import headland.report.map.Figures;
import headland.workflows.Inspection;
import headland.workflows.inspect.GnssQuality;
import headland.workflows.inspect.Phase;
import headland.workflows.inspect.Rhythm;
import headland.workflows.inspect.Sample;
import headland.workflows.inspect.Survey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code inspect} prints. */
record InspectSummary(Inspection found) {
  /** A record time before the year 2000 is no date. */
  private static final long FIRST_DATE_SECONDS = 946_684_800;

  String text() {
    Survey survey = found.survey();
    return String.join(
        "",
        section(found.recording(), extent()),
        section("Topics", topics()),
        section(
            "Contents", Columns.of(2, survey.rhythms().stream().flatMap(this::contents).toList())),
        section("Clocks", clocks()),
        section(
            "Phase", Columns.of(2, survey.phases().stream().map(InspectSummary::phase).toList())),
        section(
            "Frames",
            found.rig().links().isEmpty()
                ? List.of("No transforms are given.")
                : FrameTree.of(found.rig())),
        section("GNSS", Columns.of(2, survey.gnss().stream().map(InspectSummary::gnss).toList())),
        found.mapping().map(InspectSummary::rigCheck).orElse(""),
        section(
            "map would use",
            found
                .mapping()
                .map(InspectSummary::sensors)
                .orElse(List.of("Nothing: there are no scans of a 3D LiDAR."))),
        section(
            "To fix",
            found.problems().isEmpty()
                ? List.of("Nothing was found.")
                : found.problems().stream().map(line -> "- " + line).toList()));
  }

  private static String section(String title, List<String> lines) {
    return lines.isEmpty() ? "" : title + "\n" + String.join("\n", lines).indent(2) + "\n";
  }

  private List<String> extent() {
    Sample sample = found.sample();
    long start = sample.span().start() / Nanos.PER_SECOND;
    return List.of(
        format(
            "%s from %s",
            duration(sample.span().seconds()),
            start < FIRST_DATE_SECONDS ? start + " s" : Instant.ofEpochSecond(start)),
        sample.isWhole()
            ? "Every message was read."
            : format(
                "The index and %.0f s in %d places were read. --full reads everything.",
                sample.seconds(), sample.windows().size()));
  }

  private List<String> topics() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of("Topic", "Type", "Messages", "Hz", "Jitter", "Gaps", "Longest", "Recorded after"));
    for (Rhythm rhythm : found.survey().rhythms()) {
      boolean timed = Double.isFinite(rhythm.hertz());
      rows.add(
          List.of(
              rhythm.topic().name(),
              rhythm.topic().type(),
              format("%,d", rhythm.topic().messages()),
              timed ? format("%.1f", rhythm.hertz()) : "",
              interval(rhythm.jitter()),
              timed ? Integer.toString(rhythm.gaps()) : "",
              interval(rhythm.longestInterval()),
              rhythm.isStamped() || !timed ? interval(rhythm.delay()) : "no stamps"));
    }
    return Columns.of(2, rows);
  }

  private Stream<List<String>> contents(Rhythm rhythm) {
    Topic topic = rhythm.topic();
    String frame = topic.frame().isEmpty() ? "" : "in '" + topic.frame() + "'";
    String text =
        Stream.of(frame, found.layouts().getOrDefault(topic, ""))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("; "));
    return text.isEmpty() ? Stream.empty() : Stream.of(List.of(topic.name(), text));
  }

  private List<String> clocks() {
    List<List<String>> rows = new ArrayList<>();
    found.clocks().forEach((topic, offset) -> rows.add(List.of(topic.name(), offset.inWords())));
    List<String> lines = new ArrayList<>(Columns.of(2, rows));
    if (rows.isEmpty() && found.survey().rhythms().stream().filter(Rhythm::isStamped).count() > 1) {
      lines.add("The sensors' stamps are on one clock, as far as record times can show.");
    }
    found
        .mapping()
        .map(one -> one.sensors().imuRepair().offsetNanos())
        .filter(offset -> offset != 0)
        .ifPresent(offset ->
            lines.add(
                format(
                    "By the motion, the IMU is %s %s the LiDAR.",
                    interval(Math.abs(Nanos.toSeconds(offset))),
                    offset > 0 ? "ahead of" : "behind")));
    return lines;
  }

  private static List<String> phase(Phase phase) {
    String reference = phase.reference().name();
    return List.of(
        phase.topic().name(),
        phase.isLocked()
            ? format(
                "in phase with %s: %+.2f ms, within %.2f ms",
                reference, 1000 * phase.offset(), 1000 * phase.spread())
            : format("not in phase with %s: wanders by %s", reference, interval(phase.spread())));
  }

  private static List<String> gnss(GnssQuality gnss) {
    List<String> shares = new ArrayList<>();
    gnss.statuses()
        .forEach((status, number) ->
            shares.add(
                format(
                    "%.0f%% %s",
                    100.0 * number / gnss.messages(), Figures.word(status).replace('_', ' '))));
    String sigma =
        Double.isNaN(gnss.sigmaMetres())
            ? "no accuracy stated"
            : "claims " + Figures.length(gnss.sigmaMetres()) + " (median sigma)";
    String height = gnss.withoutHeight() > 0 ? "; " + gnss.withoutHeight() + " without height" : "";
    return List.of(
        gnss.topic().name(),
        format(
            "%s; %s; %s%s",
            String.join(", ", shares), sigma, count(gnss.jumps(), "jump", "jumps"), height));
  }

  private static String rigCheck(Inspection.Mapping mapping) {
    return section(
        "The rig against " + duration(mapping.seconds()) + " of motion",
        mapping.verdict().findings().stream().map(finding -> finding.text() + ".").toList());
  }

  private static List<String> sensors(Inspection.Mapping mapping) {
    List<List<String>> rows = new ArrayList<>();
    Stream.concat(mapping.sensors().topics().stream(), mapping.gnss().stream())
        .forEach(topic -> rows.add(List.of(Figures.role(topic), topic.name())));
    rows.add(List.of("Poses of", mapping.sensors().body()));
    return Columns.of(2, rows);
  }

  private static String interval(double seconds) {
    if (Double.isNaN(seconds)) {
      return "";
    }
    return Math.abs(seconds) < 1 ? format("%.1f ms", 1000 * seconds) : format("%,.1f s", seconds);
  }
}
