package headland.formats.mcap;

import headland.formats.MalformedException;
import headland.formats.compression.Codec;
import headland.formats.log.ByteSource;
import headland.formats.log.ChunkedFile;
import headland.formats.log.Framing;
import headland.formats.log.LogFile;
import headland.formats.log.Piece;
import headland.formats.log.Place;
import headland.formats.ros.MessageLog.Encoding;
import headland.formats.ros.RosInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How an MCAP file lays out its records. Each channel's own encoding counts, not the profile. */
public final class McapFraming implements Framing {
  /** At both ends of the file, in ISO 8859-1. */
  public static final String MAGIC = "\u0089MCAP0\r\n";

  /** A chunk's two times, size, CRC, and the lengths of its compression's name and its records. */
  private static final int CHUNK_HEADER_BYTES = 40;

  private static final int MAX_CODEC_NAME_BYTES = 16;

  /** A message index's channel and the length of its entries. */
  private static final int INDEX_HEADER_BYTES = 6;

  private record Type(String name, String definition) {}

  /** Schema zero means that a channel has none. */
  private final Map<Integer, Type> types = new HashMap<>(Map.of(0, new Type("", "")));

  /** By the schema that they wait for: in a damaged file it may be found after them. */
  private final Map<Integer, List<McapRecord.Channel>> waiting = new HashMap<>();

  @Override
  public long firstRecord() {
    return MAGIC.length();
  }

  @Override
  public boolean readIndex(ByteSource source, ChunkedFile file) {
    return new Summary(this, source, file).read();
  }

  @Override
  public Piece pieceAt(ByteSource source, long position) {
    Envelope record = Envelope.at(source, position);
    return switch (record.opcode()) {
      case Envelope.MESSAGE -> message(record, source);
      case Envelope.CHUNK -> chunk(record, source);
      case Envelope.MESSAGE_INDEX -> index(record, source);
      case Envelope.SCHEMA, Envelope.CHANNEL -> new Piece.Declaration(record.end());
      case Envelope.FOOTER -> new Piece.Footer(record.end() + MAGIC.length());
      default -> new Piece.Other(record.end());
    };
  }

  private static Piece message(Envelope record, ByteSource source) {
    if (!(record.parse(source) instanceof McapRecord.Message message)) {
      throw new IllegalArgumentException("Not a message: " + record);
    }
    long start = record.start() + Envelope.MESSAGE_HEADER_BYTES;
    return new Piece.Message(message.channelId(), message.logTime(), start, record.end());
  }

  private static Piece chunk(Envelope record, ByteSource source) {
    long available = source.size() - record.start();
    RosInput in =
        record.content(source, Math.min(available, CHUNK_HEADER_BYTES + MAX_CODEC_NAME_BYTES));
    in.numbers(2, Long.BYTES); // Its first and last time, which its messages tell as well.
    long size = in.int64();
    long crc = in.uint32();
    String compression = in.string();
    Codec codec = Codec.named(compression);
    long length = in.int64();
    long start = record.start() + CHUNK_HEADER_BYTES + compression.length();
    boolean fits = 0 <= length && length <= record.end() - start;
    if (!fits || (codec == Codec.NONE && length != size)) {
      long claim = fits ? size : length;
      throw new MalformedException("a chunk claims " + claim + " bytes, which it cannot have");
    }
    return new Piece.Packed(codec, start, length, size, crc, record.end());
  }

  private static Piece index(Envelope record, ByteSource source) {
    RosInput in = record.content(source, INDEX_HEADER_BYTES);
    int channel = in.uint16();
    long length = in.uint32();
    long start = record.start() + INDEX_HEADER_BYTES;
    if (length > record.end() - start) {
      throw new MalformedException("an index claims " + length + " bytes, which it cannot have");
    }
    return new Piece.Index(channel, start, length, record.end());
  }

  @Override
  public Place indexEntry(int connection, RosInput entries) {
    return new Place(connection, entries.int64(), entries.int64());
  }

  @Override
  public void declare(ByteSource source, long position, LogFile file) {
    declare(Envelope.at(source, position).parse(source), file);
  }

  /** Notes the record if it is a schema or a channel. */
  void declare(@Nullable McapRecord record, LogFile file) {
    if (record instanceof McapRecord.Schema schema) {
      boolean isText = schema.encoding().startsWith("ros");
      types.putIfAbsent(
          schema.id(), new Type(schema.name(), isText ? RosInput.text(schema.data()) : ""));
      declareWaiting(schema.id(), file);
    } else if (record instanceof McapRecord.Channel channel) {
      waiting.computeIfAbsent(channel.schemaId(), _ -> new ArrayList<>()).add(channel);
      declareWaiting(channel.schemaId(), file);
    }
  }

  private void declareWaiting(int schema, LogFile file) {
    Type type = types.get(schema);
    if (type != null && waiting.containsKey(schema)) {
      for (McapRecord.Channel channel : waiting.remove(schema)) {
        Encoding encoding = Encoding.named(channel.messageEncoding());
        file.connection(channel.id())
            .declare(channel.topic(), type.name, encoding, type.definition);
      }
    }
  }

  /** The opcode, and a length of under 4 GB. */
  @Override
  public boolean mayStartChunk(long firstBytes) {
    return (firstBytes & 0xFFFF_FF00_0000_00FFL) == Envelope.CHUNK;
  }
}
