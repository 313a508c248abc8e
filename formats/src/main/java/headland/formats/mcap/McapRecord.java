package headland.formats.mcap;

import java.nio.ByteBuffer;
import java.util.Map;

/**
 * The records of MCAP, with the fields and names of its specification. A buffer lasts only until
 * its source is next read. Messages, chunks and their indexes may be huge, and so are only located:
 * see {@link McapFraming#pieceAt}.
 */
sealed interface McapRecord {
  record Header(String profile, String library) implements McapRecord {}

  record Footer(long summaryStart, long summaryOffsetStart, long summaryCrc)
      implements McapRecord {}

  record Schema(int id, String name, String encoding, ByteBuffer data) implements McapRecord {}

  record Channel(
      int id, int schemaId, String topic, String messageEncoding, Map<String, String> metadata)
      implements McapRecord {}

  /** What comes before a message's data. */
  record Message(int channelId, long sequence, long logTime, long publishTime)
      implements McapRecord {}

  record ChunkIndex(
      long messageStartTime,
      long messageEndTime,
      long chunkStartOffset,
      long chunkLength,
      Map<Integer, Long> messageIndexOffsets,
      long messageIndexLength,
      String compression,
      long compressedSize,
      long uncompressedSize)
      implements McapRecord {}

  record Attachment(long logTime, long createTime, String name, String mediaType, ByteBuffer data)
      implements McapRecord {}

  record AttachmentIndex(
      long offset,
      long length,
      long logTime,
      long createTime,
      long dataSize,
      String name,
      String mediaType)
      implements McapRecord {}

  record Statistics(
      long messageCount,
      int schemaCount,
      long channelCount,
      long attachmentCount,
      long metadataCount,
      long chunkCount,
      long messageStartTime,
      long messageEndTime,
      Map<Integer, Long> channelMessageCounts)
      implements McapRecord {}

  record Metadata(String name, Map<String, String> metadata) implements McapRecord {}

  record MetadataIndex(long offset, long length, String name) implements McapRecord {}

  record SummaryOffset(int groupOpcode, long groupStart, long groupLength) implements McapRecord {}

  record DataEnd(long dataSectionCrc) implements McapRecord {}
}
