package headland.formats.mcap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.log.ByteSource;
import headland.formats.log.Chunk;
import headland.formats.log.ChunkedFile;
import headland.formats.log.Connection;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Reads the summary at the end of an MCAP file. Every part of it is optional. */
final class Summary {
  /** The footer's record: two offsets and a CRC. */
  private static final int FOOTER_BYTES = Envelope.BYTES + 2 * Long.BYTES + Integer.BYTES;

  private static final int BLOCK_BYTES = 1 << 16;

  private final McapFraming framing;
  private final ByteSource source;
  private final ChunkedFile file;
  private McapRecord.@Nullable Statistics statistics;
  private long chunks;
  private boolean everyChunkIndexed = true;

  Summary(McapFraming framing, ByteSource source, ChunkedFile file) {
    this.framing = framing;
    this.source = source;
    this.file = file;
  }

  /** Whether it tells of every channel how many messages it has, and in which chunks. */
  boolean read() {
    long magicStart = source.size() - McapFraming.MAGIC.length();
    long footerStart = magicStart - FOOTER_BYTES;
    McapRecord.Footer footer = footer(footerStart, magicStart);
    if (footer.summaryStart() == 0) {
      return false;
    }
    try {
      checkCrc(footer, magicStart - Integer.BYTES);
      for (long position = footer.summaryStart(); position < footerStart; ) {
        position = readRecord(position);
      }
    } catch (MalformedException e) {
      throw new MalformedException("has a damaged summary");
    }
    if (statistics == null || chunks != statistics.chunkCount() || !everyChunkIndexed) {
      return false;
    }
    long messages = 0;
    for (Map.Entry<Integer, Long> count : statistics.channelMessageCounts().entrySet()) {
      if (count.getValue() != 0) {
        file.connection(count.getKey()).count(count.getValue());
        messages += count.getValue();
      }
    }
    return messages == statistics.messageCount()
        && file.connections().stream().allMatch(Connection::isComplete);
  }

  private McapRecord.Footer footer(long footerStart, long magicStart) {
    ByteBuffer magic = ISO_8859_1.encode(McapFraming.MAGIC);
    Envelope whole = new Envelope(Envelope.FOOTER, footerStart + Envelope.BYTES, magicStart);
    if (footerStart >= framing.firstRecord()
        && source.read(magicStart, magic.remaining()).equals(magic)
        && source.read(footerStart, 1).get() == Envelope.FOOTER
        && whole.parse(source) instanceof McapRecord.Footer footer) {
      return footer;
    }
    throw new MalformedException("is cut short or was never closed, so it has no summary");
  }

  private void checkCrc(McapRecord.Footer footer, long end) {
    if (footer.summaryCrc() != 0) {
      CRC32 crc = new CRC32();
      for (long position = footer.summaryStart(); position < end; position += BLOCK_BYTES) {
        crc.update(source.read(position, Math.min(BLOCK_BYTES, end - position)));
      }
      if (crc.getValue() != footer.summaryCrc()) {
        throw new MalformedException("the summary fails its checksum");
      }
    }
  }

  private long readRecord(long position) {
    Envelope record = Envelope.at(source, position);
    McapRecord parsed = record.parse(source);
    if (parsed instanceof McapRecord.ChunkIndex index) {
      add(index);
    } else if (parsed instanceof McapRecord.Statistics counts) {
      statistics = counts;
    } else if (parsed != null) {
      framing.declare(parsed, file);
    }
    return record.end();
  }

  private void add(McapRecord.ChunkIndex index) {
    chunks++;
    TimeSpan span = new TimeSpan(index.messageStartTime(), index.messageEndTime());
    Map<Integer, Long> channels = index.messageIndexOffsets();
    if (channels.isEmpty()) {
      // A chunk of nothing but declarations ends at time zero, and needs no index.
      everyChunkIndexed &= span.end() == 0;
      return;
    }
    Chunk chunk = file.addIndexedChunk(index.chunkStartOffset(), span, channels.size());
    for (int channel : channels.keySet()) {
      file.connection(channel).add(chunk);
    }
  }
}
