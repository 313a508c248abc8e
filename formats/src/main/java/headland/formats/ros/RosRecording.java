package headland.formats.ros;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.message.Message;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.ros.MessageLog.Channel;
import headland.formats.ros.MessageLog.Cursor;
import headland.formats.ros.MessageLog.Serialised;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A log of ROS messages as a recording, with the rig that its TF topics give. */
public final class RosRecording implements Recording {
  private final MessageLog log;
  private final Warnings warnings;
  private final Map<Topic, Channel> channels = new LinkedHashMap<>();
  private final Rig rig;

  /** Takes over {@code log}, and closes it even if it proves unreadable. */
  public RosRecording(MessageLog log, Warnings warnings) {
    this.log = log;
    this.warnings = warnings;
    try {
      for (Channel channel : log.channels()) {
        channels.put(describe(channel), channel);
      }
      rig = StaticTransforms.read(log, List.copyOf(channels.keySet()), warnings);
    } catch (RuntimeException e) {
      log.close();
      throw e instanceof MalformedException malformed ? damaged(malformed, log.name()) : e;
    }
  }

  private Topic describe(Channel channel) {
    Sensor sensor = RosType.named(channel.type()).map(RosType::sensor).orElse(Sensor.OTHER);
    String frame = "";
    Serialised first =
        sensor == Sensor.OTHER ? null : log.read(Set.of(channel), TimeSpan.ALL).next();
    if (first != null) {
      RosInput in = new RosInput(first.bytes());
      frame = in.header().frame();
      frame = sensor == Sensor.WHEELS ? in.frame() : frame;
    }
    return new Topic(channel.topic(), channel.type(), sensor, frame, channel.messages());
  }

  @Override
  public String name() {
    return log.name();
  }

  @Override
  public List<Topic> topics() {
    return List.copyOf(channels.keySet());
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
  public EntryReader read(Set<Topic> topics, TimeSpan window) {
    Map<Channel, TopicDecoder> decoders = new HashMap<>();
    for (Topic topic : topics) {
      Channel channel = channels.get(topic);
      if (channel != null && topic.sensor() != Sensor.OTHER) {
        try {
          decoders.put(channel, new TopicDecoder(log, channel, topic, warnings));
        } catch (MalformedException e) {
          throw damaged(e, topic.name() + " in " + name());
        }
      }
    }
    return new Reader(log.read(decoders.keySet(), window), decoders);
  }

  @Override
  public void close() {
    log.close();
  }

  private static InputException damaged(MalformedException cause, String source) {
    return cause.in(source, "The message is damaged: leave it out with 'rosbag filter'.");
  }

  private final class Reader implements EntryReader {
    private final Cursor cursor;
    private final Map<Channel, TopicDecoder> decoders;

    Reader(Cursor cursor, Map<Channel, TopicDecoder> decoders) {
      this.cursor = cursor;
      this.decoders = decoders;
    }

    @Override
    public @Nullable Entry next() {
      for (Serialised next; (next = cursor.next()) != null; ) {
        TopicDecoder decoder = Objects.requireNonNull(decoders.get(next.channel()));
        try {
          Message message = decoder.decode(new RosInput(next.bytes()));
          if (message != null) {
            return new Entry(decoder.topic(), next.recordTime(), message);
          }
        } catch (MalformedException e) {
          String time = Nanos.format(next.recordTime());
          throw damaged(e, next.channel().topic() + " at " + time + " in " + name());
        }
      }
      return null;
    }

    @Override
    public void close() {}
  }
}
