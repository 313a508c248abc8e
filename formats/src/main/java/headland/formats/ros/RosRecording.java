package headland.formats.ros;

import headland.core.Warnings;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.StampReader;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.ros.MessageLog.Channel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A log of ROS messages as a recording, with the rig that its TF topics give. */
public final class RosRecording implements Recording {
  private final MessageLog log;
  private final Map<Topic, RosTopic> topics = new LinkedHashMap<>();
  private final Rig rig;

  /** Takes over {@code log}, and closes it even if it proves unreadable. */
  public RosRecording(MessageLog log, Warnings warnings) {
    this.log = log;
    try {
      for (Channel channel : log.channels()) {
        RosTopic topic = RosTopic.of(new TopicSource(log, channel, warnings));
        topics.put(topic.topic(), topic);
      }
      Rig withinSensors = new Rig(topics.values().stream().flatMap(RosTopic::links).toList());
      rig =
          StaticTransforms.read(log, List.copyOf(topics.values()), warnings).orElse(withinSensors);
    } catch (RuntimeException e) {
      log.close();
      throw e instanceof MalformedException malformed
          ? malformed.in(log.name(), "The recording is damaged: use another copy of it.")
          : e;
    }
  }

  @Override
  public String name() {
    return log.name();
  }

  @Override
  public List<Topic> topics() {
    return List.copyOf(topics.keySet());
  }

  @Override
  public Rig rig() {
    return rig;
  }

  @Override
  public TimeSpan span() {
    return log.span();
  }

  @Override
  public EntryReader read(Set<Topic> chosen, TimeSpan window) {
    return new DecodingReader(among(chosen), channels -> log.read(channels, window));
  }

  @Override
  public StampReader stamps(Set<Topic> chosen, TimeSpan window) {
    return new HeaderReader(among(chosen), channels -> log.read(channels, window));
  }

  @Override
  public String layout(Topic topic) {
    RosTopic found = topics.get(topic);
    return found == null || found.format() == null ? "" : found.format().layout(found.source());
  }

  @Override
  public void close() {
    log.close();
  }

  private List<RosTopic> among(Set<Topic> chosen) {
    return topics.values().stream().filter(topic -> chosen.contains(topic.topic())).toList();
  }
}
