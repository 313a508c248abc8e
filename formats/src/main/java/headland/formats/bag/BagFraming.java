package headland.formats.bag;

import headland.core.InputException;
import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.compression.Codec;
import headland.formats.log.ByteSource;
import headland.formats.log.Chunk;
import headland.formats.log.ChunkedFile;
import headland.formats.log.Connection;
import headland.formats.log.Framing;
import headland.formats.log.LogFile;
import headland.formats.log.Piece;
import headland.formats.log.Place;
import headland.formats.ros.MessageLog.Encoding;
import headland.formats.ros.RosInput;

/** How a bag lays out its records and its index. */
public final class BagFraming implements Framing {
  public static final String MAGIC = "#ROSBAG V2.0\n";

  /** The length of a chunk's header if its compression has three letters: "none" makes one more. */
  private static final int CHUNK_HEADER_BYTES = 40;

  @Override
  public long firstRecord() {
    return MAGIC.length();
  }

  @Override
  public boolean readIndex(ByteSource source, ChunkedFile file) {
    Fields header = bagHeader(source);
    if (header.has("encryptor") && !header.text("encryptor").matches("|rosbag/NoEncryptor")) {
      throw new InputException(
          file.name() + " is encrypted. Run 'rosbag decrypt' on a copy of it.");
    }
    long position = header.get("index_pos").int64();
    if (position == 0) {
      throw new MalformedException("was never closed, so it has no index");
    } else if (position > source.size()) {
      throw new MalformedException("is cut short by over " + (position - source.size()) + " bytes");
    }
    try {
      for (long left = header.get("conn_count").uint32(); left > 0; left--) {
        declare(source, position, file);
        position = BagRecord.at(source, position).end();
      }
      for (long left = header.get("chunk_count").uint32(); left > 0; left--) {
        position = readChunkInfo(source, position, file);
      }
    } catch (MalformedException e) {
      throw new MalformedException("has an index that is cut short or damaged");
    }
    if (!file.connections().stream().allMatch(Connection::isComplete)) {
      throw new MalformedException("has an index that lacks a connection");
    }
    return true;
  }

  private Fields bagHeader(ByteSource source) {
    try {
      Fields header = BagRecord.at(source, firstRecord(), Op.BAG_HEADER).header();
      header.get("index_pos").int64();
      return header;
    } catch (MalformedException e) {
      throw new MalformedException("is cut short or damaged at its start (" + e.getMessage() + ")");
    }
  }

  private static long readChunkInfo(ByteSource source, long position, ChunkedFile file) {
    BagRecord record = BagRecord.at(source, position, Op.CHUNK_INFO);
    Fields header = record.header();
    if (record.dataLength() == 0) {
      return record.end();
    }
    TimeSpan span = new TimeSpan(header.get("start_time").time(), header.get("end_time").time());
    Chunk chunk =
        file.addIndexedChunk(header.get("chunk_pos").int64(), span, header.get("count").int32());
    for (RosInput counts = new RosInput(record.data(source)); counts.hasMore(); ) {
      Connection connection = file.connection(counts.int32());
      long messages = counts.uint32();
      if (messages > 0) {
        connection.count(messages);
        connection.add(chunk);
      }
    }
    return record.end();
  }

  @Override
  public Piece pieceAt(ByteSource source, long position) {
    BagRecord record = BagRecord.at(source, position);
    Fields header = record.header();
    long start = record.dataStart();
    long end = record.end();
    return switch (record.op()) {
      case MESSAGE -> new Piece.Message(record.connection(), header.get("time").time(), start, end);
      case CHUNK -> {
        Codec codec = Codec.named(header.text("compression"));
        yield new Piece.Packed(codec, start, end - start, header.get("size").uint32(), 0, end);
      }
      case INDEX -> new Piece.Index(record.connection(), start, end - start, end);
      case CONNECTION -> new Piece.Declaration(end);
      case BAG_HEADER, CHUNK_INFO -> new Piece.Other(end);
    };
  }

  @Override
  public Place indexEntry(int connection, RosInput entries) {
    return new Place(connection, entries.time(), entries.uint32());
  }

  @Override
  public void declare(ByteSource source, long position, LogFile file) {
    BagRecord record = BagRecord.at(source, position, Op.CONNECTION);
    Fields about = Fields.parse(record.data(source));
    String topic = record.header().text("topic");
    String type = about.text("type");
    String definition = about.has("message_definition") ? about.text("message_definition") : "";
    file.connection(record.connection()).declare(topic, type, Encoding.ROS1, definition);
  }

  @Override
  public boolean mayStartChunk(long firstBytes) {
    return ((int) firstBytes & ~1) == CHUNK_HEADER_BYTES;
  }
}
