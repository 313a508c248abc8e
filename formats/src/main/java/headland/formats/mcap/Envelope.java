package headland.formats.mcap;

import headland.formats.MalformedException;
import headland.formats.log.ByteSource;
import headland.formats.ros.RosInput;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A record's kind, and where its content starts and ends. The end may lie beyond a cut. */
record Envelope(int opcode, long start, long end) {
  /** An opcode and a length. */
  static final int BYTES = 9;

  /** A message's channel, sequence number and two times. */
  static final int MESSAGE_HEADER_BYTES = 22;

  static final int HEADER = 0x01;
  static final int FOOTER = 0x02;
  static final int SCHEMA = 0x03;
  static final int CHANNEL = 0x04;
  static final int MESSAGE = 0x05;
  static final int CHUNK = 0x06;
  static final int MESSAGE_INDEX = 0x07;
  static final int CHUNK_INDEX = 0x08;
  static final int ATTACHMENT = 0x09;
  static final int ATTACHMENT_INDEX = 0x0A;
  static final int STATISTICS = 0x0B;
  static final int METADATA = 0x0C;
  static final int METADATA_INDEX = 0x0D;
  static final int SUMMARY_OFFSET = 0x0E;
  static final int DATA_END = 0x0F;

  /** A terabyte: beyond any record, and far from where a sum would overflow. */
  private static final long MAX_LENGTH = 1L << 40;

  static Envelope at(ByteSource source, long position) {
    RosInput in = new RosInput(source.read(position, BYTES));
    int opcode = in.uint8();
    long length = in.int64();
    if (opcode == 0 || length < 0 || length > MAX_LENGTH) {
      throw new MalformedException("a record's header is corrupt");
    }
    return new Envelope(opcode, position + BYTES, position + BYTES + length);
  }

  /** Reads no more than the first {@code limit} bytes of the content. */
  RosInput content(ByteSource source, long limit) {
    return new RosInput(source.read(start, Math.min(limit, end - start)));
  }

  /**
   * The record, or null if it is a chunk, a message index or of an unknown kind. Later versions of
   * the format may add fields at the end, so what is left over is ignored.
   */
  @Nullable McapRecord parse(ByteSource source) {
    if (opcode == CHUNK || opcode == MESSAGE_INDEX || opcode > DATA_END) {
      return null;
    }
    RosInput in = content(source, opcode == MESSAGE ? MESSAGE_HEADER_BYTES : MAX_LENGTH);
    return switch (opcode) {
      case HEADER -> new McapRecord.Header(in.string(), in.string());
      case FOOTER -> new McapRecord.Footer(in.int64(), in.int64(), in.uint32());
      case SCHEMA -> new McapRecord.Schema(in.uint16(), in.string(), in.string(), in.bytes());
      case CHANNEL ->
          new McapRecord.Channel(in.uint16(), in.uint16(), in.string(), in.string(), texts(in));
      case MESSAGE -> new McapRecord.Message(in.uint16(), in.uint32(), in.int64(), in.int64());
      case CHUNK_INDEX -> chunkIndex(in);
      case ATTACHMENT ->
          new McapRecord.Attachment(
              in.int64(), in.int64(), in.string(), in.string(), in.numbers(in.int64(), 1));
      case ATTACHMENT_INDEX ->
          new McapRecord.AttachmentIndex(
              in.int64(), in.int64(), in.int64(), in.int64(), in.int64(), in.string(), in.string());
      case STATISTICS -> statistics(in);
      case METADATA -> new McapRecord.Metadata(in.string(), texts(in));
      case METADATA_INDEX -> new McapRecord.MetadataIndex(in.int64(), in.int64(), in.string());
      case SUMMARY_OFFSET -> new McapRecord.SummaryOffset(in.uint8(), in.int64(), in.int64());
      default -> new McapRecord.DataEnd(in.uint32());
    };
  }

  private static McapRecord chunkIndex(RosInput in) {
    return new McapRecord.ChunkIndex(
        in.int64(),
        in.int64(),
        in.int64(),
        in.int64(),
        byChannel(in),
        in.int64(),
        in.string(),
        in.int64(),
        in.int64());
  }

  private static McapRecord statistics(RosInput in) {
    return new McapRecord.Statistics(
        in.int64(),
        in.uint16(),
        in.uint32(),
        in.uint32(),
        in.uint32(),
        in.uint32(),
        in.int64(),
        in.int64(),
        byChannel(in));
  }

  private static Map<String, String> texts(RosInput in) {
    Map<String, String> map = new HashMap<>();
    for (RosInput pairs = new RosInput(in.bytes()); pairs.hasMore(); ) {
      map.put(pairs.string(), pairs.string());
    }
    return map;
  }

  private static Map<Integer, Long> byChannel(RosInput in) {
    Map<Integer, Long> map = new HashMap<>();
    for (RosInput pairs = new RosInput(in.bytes()); pairs.hasMore(); ) {
      map.put(pairs.uint16(), pairs.int64());
    }
    return map;
  }
}
