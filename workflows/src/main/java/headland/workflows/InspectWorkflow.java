package headland.workflows;

import headland.core.Warnings;
import headland.core.clock.ClockOffset;
import headland.core.clock.RetimedRecording;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.time.TimeSpan;
import headland.mapping.rigcheck.Finding;
import headland.mapping.rigcheck.RigVerdict;
import headland.workflows.inspect.Sample;
import headland.workflows.inspect.Survey;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Describes a recording and names its faults.
 *
 * {@snippet :
 * Inspection found = new InspectWorkflow(InspectSettings.DEFAULT).run(List.of(bag));
 * found.problems().forEach(System.out::println);
 * }
 *
 * @param progress hears the share of the current pass over the recording that has been read
 */
public record InspectWorkflow(InspectSettings settings, DoubleConsumer progress) {
  public InspectWorkflow(InspectSettings settings) {
    this(settings, _ -> {});
  }

  public Inspection run(List<Path> inputs) {
    Warnings warnings = new Warnings();
    try (RetimedRecording recording =
        Inputs.open(inputs, settings.sensors(), settings.threads(), warnings)) {
      return inspect(recording, warnings);
    }
  }

  /** Inspects any recording, and leaves it open. */
  public Inspection run(Recording recording) {
    Warnings warnings = new Warnings();
    return inspect(Inputs.of(recording, settings.sensors(), warnings), warnings);
  }

  private Inspection inspect(RetimedRecording recording, Warnings warnings) {
    Recording stored = recording.source();
    TimeSpan span = settings.window().within(stored.span());
    Sample sample = settings.full() ? Sample.whole(span) : Sample.sparse(span);
    Set<Topic> decoded = decodable(stored, warnings);
    warnings.beginPass();
    Survey survey = Survey.of(stored, decoded, sample);
    survey
        .openings()
        .forEach((opening, topics) ->
            decode(recording, topics.stream().filter(decoded::contains), opening));
    Optional<Inspection.Mapping> mapping =
        recording
            .reference()
            .filter(decoded::contains)
            .map(_ -> mapping(recording.silent(), sample.drive(survey.liveliest()), warnings));
    Map<Topic, String> layouts = new LinkedHashMap<>();
    Map<Topic, ClockOffset> clocks = new LinkedHashMap<>();
    for (Topic topic : stored.topics()) {
      warnings.beginPass();
      layouts.put(topic, stored.layout(topic));
      recording.offset(topic).ifPresent(offset -> clocks.put(topic, offset));
    }
    layouts.values().removeIf(String::isEmpty);
    List<String> problems =
        Stream.concat(warnings.lines().stream(), survey.advice().stream()).toList();
    return new Inspection(
        stored.name(), sample, survey, layouts, clocks, stored.rig(), mapping, problems);
  }

  private static Set<Topic> decodable(Recording stored, Warnings warnings) {
    List<Topic> known =
        stored.topics().stream().filter(topic -> topic.sensor() != Sensor.OTHER).toList();
    return Set.copyOf(TopicFaults.readable(known, stored, warnings));
  }

  /** Reads as a job would, for the warnings that this gives. */
  private void decode(Recording recording, Stream<Topic> topics, TimeSpan window) {
    try (EntryReader reader =
        new WatchedRecording(recording, progress)
            .read(topics.collect(Collectors.toSet()), window)) {
      while (reader.next() != null) {}
    }
  }

  private Inspection.Mapping mapping(
      RetimedRecording recording, TimeSpan drive, Warnings warnings) {
    SensorChooser chooser = new SensorChooser(recording.source(), settings.sensors(), warnings);
    ChosenSensors declared = chooser.around(recording.reference());
    MotionProbe probe = MotionProbe.of(recording, declared, drive, settings.threads());
    RigVerdict verdict = probe.verdict();
    verdict.findings().stream().filter(Finding::isFault).map(Finding::text).forEach(warnings::add);
    ChosenSensors sensors = declared.after(verdict, recording);
    ImuOffset.warn(sensors, 0, probe.hasPointTimes(), recording, warnings);
    return new Inspection.Mapping(sensors, chooser.gnss(), verdict, probe.seconds());
  }
}
