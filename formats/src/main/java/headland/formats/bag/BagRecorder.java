package headland.formats.bag;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.time.TimeSpan;
import headland.formats.ros.CloudLayout;
import headland.formats.ros.RosOutput;
import headland.formats.ros.RosType;
import headland.formats.ros.TopicEncoder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Writes a recording as an indexed ROS 1 bag: its rig as /tf_static, then the messages of every
 * topic that {@link TopicEncoder#writes}.
 *
 * @param layouts by the name of a LiDAR's topic; one that is not here is laid out as a VLP-16's
 */
public record BagRecorder(Compression compression, Map<String, CloudLayout> layouts) {
  /** How chunks are stored. */
  public enum Compression {
    NONE,
    LZ4
  }

  public BagRecorder {
    layouts = Map.copyOf(layouts);
  }

  /** Creates or replaces the file. */
  public void write(Recording recording, Path path) {
    try (SeekableByteChannel file = Files.newByteChannel(path, CREATE, TRUNCATE_EXISTING, WRITE)) {
      write(recording, file);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + path + ": " + e.getMessage(), e);
    }
  }

  /** Writes to an empty channel. It must seek, since a bag's header says where its index is. */
  public void write(Recording recording, SeekableByteChannel file) throws IOException {
    BagWriter bag = new BagWriter(file, compression);
    RosOutput message = new RosOutput();
    if (!recording.rig().links().isEmpty()) {
      long start = recording.span().start();
      TopicEncoder.writeRig(recording.rig(), start, message);
      bag.write("/tf_static", RosType.TRANSFORMS, start, message.written());
    }
    Map<Topic, TopicEncoder> encoders = new HashMap<>();
    Set<Topic> topics =
        Set.copyOf(recording.topics().stream().filter(TopicEncoder::writes).toList());
    try (EntryReader entries = recording.read(topics, TimeSpan.ALL)) {
      for (Entry entry; (entry = entries.next()) != null; ) {
        TopicEncoder encoder = encoders.computeIfAbsent(entry.topic(), this::encoder);
        RosType type = encoder.write(entry.message(), message.clear());
        bag.write(entry.topic().name(), type, entry.recordTime(), message.written());
      }
    }
    bag.finish();
  }

  private TopicEncoder encoder(Topic topic) {
    return new TopicEncoder(topic, layouts.getOrDefault(topic.name(), CloudLayout.VLP_16));
  }
}
