package headland.formats.bag;

import static java.nio.charset.StandardCharsets.US_ASCII;

import headland.formats.bag.BagRecorder.Compression;
import headland.formats.ros.RosOutput;
import headland.formats.ros.RosType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.lz4.LZ4FrameOutputStream.BLOCKSIZE;
import net.jpountz.lz4.LZ4FrameOutputStream.FLG;

/** Lays serialised messages out as the chunks and indexes of a bag. */
final class BagWriter {
  /** As {@code rosbag record} has them. */
  private static final int CHUNK_BYTES = 768 << 10;

  private static final int BAG_HEADER_BYTES = 4096;
  private static final int INDEX_VERSION = 1;

  /** A time and an offset. */
  private static final int INDEX_ENTRY_BYTES = 12;

  private final SeekableByteChannel file;
  private final Compression compression;
  private final Map<String, Integer> connectionsByTopic = new HashMap<>();
  private final RosOutput connectionRecords = new RosOutput();
  private final RosOutput chunkInfoRecords = new RosOutput();
  private int chunks;

  private final RosOutput chunk = new RosOutput();
  private final Map<Integer, RosOutput> chunkIndexes = new TreeMap<>();
  private long chunkStart = Long.MAX_VALUE;
  private long chunkEnd = Long.MIN_VALUE;

  BagWriter(SeekableByteChannel file, Compression compression) throws IOException {
    this.file = file;
    this.compression = compression;
    writeBagHeader(0);
  }

  void write(String topic, RosType type, long recordTime, ByteBuffer message) throws IOException {
    int id = connection(topic, type);
    chunkIndexes.computeIfAbsent(id, _ -> new RosOutput()).time(recordTime).uint32(chunk.size());
    append(
        chunk, Fields.of(Op.MESSAGE).withUint32("conn", id).withTime("time", recordTime), message);
    chunkStart = Math.min(chunkStart, recordTime);
    chunkEnd = Math.max(chunkEnd, recordTime);
    if (chunk.size() >= CHUNK_BYTES) {
      writeChunk();
    }
  }

  /** Writes the index, and points the header at it. */
  void finish() throws IOException {
    if (chunk.size() > 0) {
      writeChunk();
    }
    long indexPosition = file.position();
    writeFully(connectionRecords.written());
    writeFully(chunkInfoRecords.written());
    writeBagHeader(indexPosition);
  }

  private int connection(String topic, RosType type) {
    Integer known = connectionsByTopic.get(topic);
    if (known != null) {
      return known;
    }
    int id = connectionsByTopic.size();
    connectionsByTopic.put(topic, id);
    Fields header = Fields.of(Op.CONNECTION).withUint32("conn", id).withText("topic", topic);
    ByteBuffer description =
        new Fields()
            .withText("topic", topic)
            .withText("type", type.typeName())
            .withText("md5sum", type.md5())
            .with("message_definition", ByteBuffer.wrap(type.definition()))
            .withText("callerid", "/headland")
            .withText("latching", type == RosType.TRANSFORMS ? "1" : "0")
            .serialise();
    append(chunk, header, description);
    append(connectionRecords, header, description);
    return id;
  }

  private void writeChunk() throws IOException {
    Fields info =
        Fields.of(Op.CHUNK_INFO)
            .withUint32("ver", INDEX_VERSION)
            .withInt64("chunk_pos", file.position())
            .withTime("start_time", chunkStart)
            .withTime("end_time", chunkEnd)
            .withUint32("count", chunkIndexes.size());
    writeRecord(
        Fields.of(Op.CHUNK)
            .withText("compression", compression.name().toLowerCase(Locale.ROOT))
            .withUint32("size", chunk.size()),
        compression == Compression.LZ4 ? deflate(chunk.written()) : chunk.written());
    RosOutput counts = new RosOutput();
    for (Map.Entry<Integer, RosOutput> index : chunkIndexes.entrySet()) {
      int count = index.getValue().size() / INDEX_ENTRY_BYTES;
      counts.uint32(index.getKey()).uint32(count);
      writeRecord(
          Fields.of(Op.INDEX)
              .withUint32("ver", INDEX_VERSION)
              .withUint32("conn", index.getKey())
              .withUint32("count", count),
          index.getValue().written());
    }
    append(chunkInfoRecords, info, counts.written());
    chunks++;
    chunk.clear();
    chunkIndexes.clear();
    chunkStart = Long.MAX_VALUE;
    chunkEnd = Long.MIN_VALUE;
  }

  /** ROS's own lz4 reads only frames with independent blocks and a checksum of the content. */
  private static ByteBuffer deflate(ByteBuffer plain) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream(plain.remaining() / 2);
    try (OutputStream frame =
        new LZ4FrameOutputStream(
            packed, BLOCKSIZE.SIZE_1MB, FLG.Bits.BLOCK_INDEPENDENCE, FLG.Bits.CONTENT_CHECKSUM)) {
      frame.write(plain.array(), plain.arrayOffset(), plain.remaining());
    }
    return ByteBuffer.wrap(packed.toByteArray());
  }

  private void writeBagHeader(long indexPosition) throws IOException {
    Fields header =
        Fields.of(Op.BAG_HEADER)
            .withInt64("index_pos", indexPosition)
            .withUint32("conn_count", connectionsByTopic.size())
            .withUint32("chunk_count", chunks);
    file.position(0);
    writeFully(US_ASCII.encode(BagFraming.MAGIC));
    String padding = " ".repeat(BAG_HEADER_BYTES - header.serialise().remaining());
    writeRecord(header, US_ASCII.encode(padding));
  }

  private static void append(RosOutput out, Fields header, ByteBuffer data) {
    out.bytes(header.serialise()).bytes(data);
  }

  private void writeRecord(Fields header, ByteBuffer data) throws IOException {
    writeFully(new RosOutput().bytes(header.serialise()).uint32(data.remaining()).written());
    writeFully(data);
  }

  private void writeFully(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      file.write(bytes);
    }
  }
}
