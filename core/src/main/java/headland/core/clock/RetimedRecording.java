package headland.core.clock;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.WrappedRecording;
import headland.core.time.TimeSpan;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A recording in which every message is timed on the clock of one sensor, and each sensor's times
 * rise. Sound stamps pass unchanged. Each repair gives a warning.
 */
public final class RetimedRecording implements WrappedRecording {
  private final Recording source;
  private final Optional<Topic> reference;
  private final Warnings ofSource;
  private final Repairs repairs;

  /** Takes over {@code source}. The clock of {@code reference} counts, else that of some sensor. */
  public RetimedRecording(Recording source, Optional<Topic> reference, Warnings warnings) {
    this(source, reference, warnings, warnings);
  }

  private RetimedRecording(
      Recording source, Optional<Topic> reference, Warnings ofSource, Warnings warnings) {
    this.ofSource = ofSource;
    this.source = source;
    this.reference = reference;
    repairs = new Repairs(warnings, ConcurrentHashMap.newKeySet(), new ConcurrentHashMap<>());
  }

  @Override
  public Recording source() {
    return source;
  }

  @Override
  public EntryReader read(Set<Topic> topics, TimeSpan window) {
    ofSource.beginPass();
    Recorder recorder = recorder(window);
    ofSource.beginPass();
    return new RetimingReader(
        unbunched(topics, window), topic -> new Timeline(topic, recorder, repairs));
  }

  /** The recording's span on the clock of a topic's repaired stamps, going by its first message. */
  public TimeSpan stampedSpan(Topic topic) {
    try (EntryReader reader = silent().read(Set.of(topic), TimeSpan.ALL)) {
      Entry first = reader.next();
      long ahead = first == null ? 0 : first.message().time() - first.recordTime();
      return new TimeSpan(span().start() + ahead, span().end() + ahead);
    }
  }

  /** The topic whose clock counts, if one was given. */
  public Optional<Topic> reference() {
    return reference;
  }

  /** The same without warnings, for a look at one stretch whose faults are named elsewhere. */
  public RetimedRecording silent() {
    return new RetimedRecording(source, reference, ofSource, new Warnings());
  }

  /** Whether a pass has found this topic without stamps from its start. */
  public boolean hasNoStamps(Topic topic) {
    return repairs.unstamped().contains(topic);
  }

  /** Whether a pass has had to take this topic's clock from record times, latency and all. */
  public boolean isApproximate(Topic topic) {
    return hasNoStamps(topic) || offset(topic).filter(offset -> !offset.isExact()).isPresent();
  }

  /** How far ahead of the reference's a pass has found this topic's clock, if it is another. */
  public Optional<ClockOffset> offset(Topic topic) {
    return Optional.ofNullable(repairs.offsets().get(topic));
  }

  /** Whether two topics were found on one clock that is not the reference's. */
  public boolean shareClock(Topic a, Topic b) {
    return offset(a).isPresent() && offset(a).equals(offset(b));
  }

  private EntryReader unbunched(Set<Topic> topics, TimeSpan window) {
    return new BurstReader(source.read(topics, window), repairs);
  }

  /** Set by the reference or, if that has no stamps, by the first sensor that has. */
  private Recorder recorder(TimeSpan window) {
    Stream<Topic> others =
        topics().stream()
            .filter(topic -> topic.sensor() != Topic.Sensor.OTHER)
            .sorted(Comparator.comparing(Topic::sensor));
    for (Topic topic : Stream.concat(reference.stream(), others).distinct().toList()) {
      try (EntryReader reader = unbunched(Set.of(topic), window)) {
        Opening opening = Opening.read(reader);
        if (opening.hasStamps()) {
          return new Recorder(
              topic.name(), opening, Pace.of(opening, () -> source.stamps(Set.of(topic), window)));
        }
      } catch (InputException _) {
        // It sets no clock. A pass that reads this topic will say why.
      }
    }
    return new Recorder();
  }
}
