package headland.workflows;

import headland.core.deskew.SensorPath;
import headland.core.message.Message;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.csv.CsvFile;
import headland.formats.csv.MessageTable;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One pass over a recording, which writes its scans, images and logs. */
final class ExportPass implements Closeable {
  private final ExportPlan plan;
  private final Optional<KnownPoses> poses;
  private final FrameFiles.Shared shared;
  private final List<Long> frameTimes = new ArrayList<>();
  private final Map<Topic, FrameMatcher> matchers = new LinkedHashMap<>();
  private final Map<Topic, CsvFile> logs = new HashMap<>();
  private final Map<Topic, Long> counts = new HashMap<>();
  private final List<FrameFiles> folders = new ArrayList<>();
  private final List<CsvFile> open = new ArrayList<>();
  private @Nullable TimeSpan leadSpan;

  ExportPass(ExportPlan plan, Optional<KnownPoses> poses, FrameFiles.Shared shared) {
    this.plan = plan;
    this.poses = poses;
    this.shared = shared;
  }

  /**
   * What was written.
   *
   * @param leadSpan the times of all the lead's messages, with poses or without
   * @param counts of the messages read, for each topic that had any
   */
  record Outcome(
      List<Long> frameTimes,
      Optional<TimeSpan> leadSpan,
      List<FrameFiles> folders,
      Map<Topic, Long> counts) {

    ExportResult.Part part(ExportedTopic exported) {
      long messages = counts.getOrDefault(exported.topic(), 0L);
      for (FrameFiles folder : folders) {
        if (folder.exported().equals(exported)) {
          List<Long> times = folder.times();
          long worst = 0;
          for (int frame = 0; frame < times.size(); frame++) {
            worst = Math.max(worst, Math.abs(times.get(frame) - frameTimes.get(frame)));
          }
          return new ExportResult.Part(
              exported, messages, Set.copyOf(times).size(), Nanos.toSeconds(worst));
        }
      }
      return new ExportResult.Part(exported, messages, messages, 0);
    }
  }

  Outcome run(Recording recording, TimeSpan window, boolean deskew, DoubleConsumer progress)
      throws IOException {
    for (ExportedTopic exported : plan.topics()) {
      prepare(exported, deskew);
    }
    var topics = plan.topics().stream().map(ExportedTopic::topic).collect(Collectors.toSet());
    long length = Math.max(1, window.end() - window.start());
    try (EntryReader reader = recording.read(topics, window)) {
      for (Entry entry; (entry = reader.next()) != null; ) {
        add(entry.topic(), entry.message());
        progress.accept((double) (entry.recordTime() - window.start()) / length);
      }
    }
    matchers.values().forEach(matcher -> matcher.match(true));
    shared.writers().flush();
    return new Outcome(frameTimes, Optional.ofNullable(leadSpan), folders, counts);
  }

  @Override
  public void close() throws IOException {
    for (CsvFile log : open) {
      log.close();
    }
  }

  private void prepare(ExportedTopic exported, boolean deskew) throws IOException {
    Topic topic = exported.topic();
    if (exported.hasFiles()) {
      Optional<SensorPath> path =
          poses
              .filter(_ -> deskew && topic.sensor() == Topic.Sensor.LIDAR)
              .map(p -> p.pathOf(topic));
      folders.add(new FrameFiles(exported, path, shared));
      matchers.put(topic, new FrameMatcher(frameTimes, folders.getLast()));
      return;
    }
    logs.put(topic, create(exported.path(), MessageTable.columns(topic.sensor())));
    if (plan.lead().isPresent() && exported.hasMatchedLog()) {
      CsvFile file = create(exported.matchedLog(), MatchedLog.columns(exported));
      matchers.put(
          topic, new FrameMatcher(frameTimes, new MatchedLog(exported, file, shared.warnings())));
    }
  }

  private CsvFile create(String name, List<String> columns) throws IOException {
    Path path = shared.output().file(name);
    Files.createDirectories(path.getParent());
    open.add(new CsvFile(path, columns));
    return open.getLast();
  }

  private void add(Topic topic, Message message) {
    counts.merge(topic, 1L, Long::sum);
    if (plan.lead().filter(topic::equals).isPresent() && !addFrame(topic, message.time())) {
      return;
    }
    Optional.ofNullable(logs.get(topic))
        .ifPresent(log -> MessageTable.rows(message).forEach(log::add));
    Optional.ofNullable(matchers.get(topic)).ifPresent(matcher -> matcher.add(message));
  }

  /** Starts a frame, unless poses are wanted and it has none. */
  private boolean addFrame(Topic lead, long time) {
    leadSpan = new TimeSpan(leadSpan == null ? time : leadSpan.start(), time);
    if (poses.isPresent() && !poses.get().pathOfBody().covers(time)) {
      shared
          .warnings()
          .add("A message of " + lead.name() + " has no pose at its time, and was left out");
      return false;
    }
    frameTimes.add(time);
    matchers.values().forEach(matcher -> matcher.match(false));
    return true;
  }
}
