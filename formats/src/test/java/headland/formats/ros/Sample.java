package headland.formats.ros;

import headland.core.Warnings;
import headland.core.message.Message;
import headland.core.recording.Entry;
import headland.core.recording.Recording;
import headland.core.recording.StampReader;
import headland.core.recording.Topic;
import headland.core.testing.TestData;
import headland.core.time.TimeSpan;
import headland.formats.ListedRecording;
import headland.formats.MessageLogs;
import headland.formats.ros.MessageLog.Channel;
import headland.formats.ros.MessageLog.Cursor;
import headland.formats.ros.MessageLog.Encoding;
import headland.formats.ros.MessageLog.Serialised;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One serialised message, as a log that holds nothing else. */
record Sample(String type, Encoding encoding, String definition, byte[] bytes)
    implements MessageLog {
  /** The second in which write_messages.py gives each sequence three items. */
  private static final TimeSpan FOURTH =
      new TimeSpan(1_700_000_003_000_000_000L, 1_700_000_004_000_000_000L);

  /** Has rosbags serialise every type for ROS 1, and for ROS 2 in each byte order. */
  static List<Path> writeRecordings(Path folder) {
    TestData.runPython("src/test/python/write_messages.py", folder);
    return Stream.of("ros1.bag", "little/little.db3", "big/big.db3").map(folder::resolve).toList();
  }

  /** One message of each topic of those recordings. */
  static List<Sample> ofEveryType(Path folder) {
    List<Sample> samples = new ArrayList<>();
    for (Path recording : writeRecordings(folder)) {
      try (MessageLog log = MessageLogs.open(List.of(recording), 1, new Warnings())) {
        Cursor cursor = log.read(Set.copyOf(log.channels()), FOURTH);
        for (Serialised next; (next = cursor.next()) != null; ) {
          Channel channel = next.channel();
          byte[] bytes = new byte[next.bytes().remaining()];
          next.bytes().get(bytes);
          samples.add(
              new Sample(channel.plainType(), channel.encoding(), channel.definition(), bytes));
        }
      }
    }
    return samples;
  }

  Sample with(byte[] other) {
    return new Sample(type, encoding, definition, other);
  }

  Sample definedAs(String other) {
    return new Sample(type, encoding, other, bytes);
  }

  /** Asks all that a recording can be asked, and returns what was decoded. */
  List<Message> decode(Warnings warnings) {
    try (Recording recording = new RosRecording(this, warnings)) {
      Set<Topic> topics = Set.copyOf(recording.topics());
      topics.forEach(recording::layout);
      try (StampReader stamps = recording.stamps(topics, TimeSpan.ALL)) {
        stamps.next();
      }
      return ListedRecording.entriesOf(recording, topics, TimeSpan.ALL).stream()
          .map(Entry::message)
          .toList();
    }
  }

  Channel channel() {
    return new Channel(
        type.endsWith("TFMessage") ? "/tf_static" : "/topic", type, encoding, definition, 1);
  }

  @Override
  public String name() {
    return "a sample of " + type;
  }

  @Override
  public Path path() {
    return Path.of(name());
  }

  @Override
  public List<Channel> channels() {
    return List.of(channel());
  }

  @Override
  public TimeSpan span() {
    return new TimeSpan(0, 0);
  }

  @Override
  public Cursor read(Set<Channel> channels, TimeSpan window) {
    return new ArrayDeque<>(
            channels.stream().map(c -> new Serialised(c, 0, ByteBuffer.wrap(bytes))).toList())
        ::poll;
  }

  @Override
  public Cursor sample(Channel channel, int places) {
    return read(Set.of(channel), TimeSpan.ALL);
  }

  @Override
  public void close() {}
}
