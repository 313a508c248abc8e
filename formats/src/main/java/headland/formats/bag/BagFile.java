package headland.formats.bag;

import headland.core.InputException;
import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.Unreadable;
import headland.formats.ros.RosInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One open bag and the index at its end, which is all that opening it reads. */
final class BagFile implements AutoCloseable {
  static final String MAGIC = "#ROSBAG V2.0\n";

  private static final String REINDEX = "Run 'rosbag reindex' on a copy of it.";

  /**
   * A run of messages, compressed together.
   *
   * @param connections how many have messages here; an index record follows the chunk for each
   */
  record Chunk(BagFile file, long position, TimeSpan span, int connections) {}

  /** What one publisher sent on one topic. */
  static final class Connection {
    final String topic;
    final String type;
    final String definition;
    final List<Chunk> chunks = new ArrayList<>();
    long messages;

    private Connection(String topic, String type, String definition) {
      this.topic = topic;
      this.type = type;
      this.definition = definition;
    }
  }

  private final Path path;
  private final FileChannel channel;
  private final long size;
  private final Map<Long, Connection> connections = new LinkedHashMap<>();

  private BagFile(Path path) throws IOException {
    this.path = path;
    this.channel = FileChannel.open(path);
    this.size = channel.size();
  }

  static BagFile open(Path path) {
    BagFile file;
    try {
      file = new BagFile(path);
    } catch (IOException e) {
      throw Unreadable.file(path, e);
    }
    try {
      file.readIndex();
      return file;
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }

  Path path() {
    return path;
  }

  /** By the number that the bag's records use. */
  Map<Long, Connection> connections() {
    return connections;
  }

  FileChannel channel() {
    return channel;
  }

  long size() {
    return size;
  }

  InputException damaged(MalformedException cause) {
    return cause.in(path, "The bag is damaged or cut short. " + REINDEX);
  }

  private void readIndex() {
    FileSource source = new FileSource(this);
    if (size < MAGIC.length() || !RosInput.text(source.read(0, MAGIC.length())).equals(MAGIC)) {
      throw new InputException(
          path
              + " is not a ROS 1 bag of format 2.0. Give a bag, or a folder of KITTI, PCD or PLY scans.");
    }
    try {
      Fields header = BagRecord.at(source, MAGIC.length(), Op.BAG_HEADER).header();
      long position = indexPosition(header);
      for (long left = header.get("conn_count").uint32(); left > 0; left--) {
        position = readConnection(source, position);
      }
      for (long left = header.get("chunk_count").uint32(); left > 0; left--) {
        position = readChunkInfo(source, position);
      }
    } catch (MalformedException e) {
      throw damaged(e);
    }
  }

  private long indexPosition(Fields header) {
    long position = header.get("index_pos").int64();
    if (header.has("encryptor") && !header.text("encryptor").matches("|rosbag/NoEncryptor")) {
      throw new InputException(path + " is encrypted. Run 'rosbag decrypt' on a copy of it.");
    } else if (position == 0) {
      throw new InputException(path + " has no index: its recording never finished. " + REINDEX);
    } else if (position > size) {
      throw new InputException(
          "%s is cut short: it has %s bytes of more than %s. Copy it again, or run 'rosbag reindex' on a copy."
              .formatted(path, size, position));
    }
    return position;
  }

  private long readConnection(ByteSource source, long position) {
    BagRecord record = BagRecord.at(source, position, Op.CONNECTION);
    Fields about = Fields.parse(record.data(source));
    String definition = about.has("message_definition") ? about.text("message_definition") : "";
    Fields header = record.header();
    Connection connection = new Connection(header.text("topic"), about.text("type"), definition);
    connections.put(header.get("conn").uint32(), connection);
    return record.end();
  }

  private long readChunkInfo(ByteSource source, long position) {
    BagRecord record = BagRecord.at(source, position, Op.CHUNK_INFO);
    Fields header = record.header();
    TimeSpan span = new TimeSpan(header.get("start_time").time(), header.get("end_time").time());
    int count = (int) header.get("count").uint32();
    Chunk chunk = new Chunk(this, header.get("chunk_pos").int64(), span, count);
    for (RosInput counts = new RosInput(record.data(source)); counts.hasMore(); ) {
      Connection connection = connections.get(counts.uint32());
      if (connection == null) {
        throw new MalformedException("its index counts messages of an unknown connection");
      }
      long messages = counts.uint32();
      if (messages > 0) {
        connection.messages += messages;
        connection.chunks.add(chunk);
      }
    }
    return record.end();
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
