package headland.formats.log;

import headland.formats.ros.RosInput;

/**
 * All that differs between a bag and an MCAP file. One serves one file. Bytes that break the format
 * raise {@link headland.formats.MalformedException}.
 */
public interface Framing {
  /** The length of the magic number. */
  long firstRecord();

  /**
   * Tells the file of its connections and chunks, from the index at its end.
   *
   * @return false if the file is whole but was written without a full index
   * @throws headland.formats.MalformedException with what is wrong, as in "is cut short"
   */
  boolean readIndex(ByteSource source, ChunkedFile file);

  /** Safe for several threads. */
  Piece pieceAt(ByteSource source, long position);

  /** Reads one entry of a {@link Piece.Index}. */
  Place indexEntry(int connection, RosInput entries);

  /** Tells the file what the {@link Piece.Declaration} at {@code position} says. */
  void declare(ByteSource source, long position, LogFile file);

  /** A quick test of a record's first eight bytes, little-endian, that every chunk passes. */
  boolean mayStartChunk(long firstBytes);
}
