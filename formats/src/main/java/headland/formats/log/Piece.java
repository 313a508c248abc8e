package headland.formats.log;

import headland.formats.compression.Codec;

/** What a record of a bag or an MCAP file is. Only its header has been read, and it may be cut. */
public sealed interface Piece {
  /** Where the next record starts. */
  long end();

  /** One message, whose bytes run from {@code start} to the end. */
  record Message(int connection, long time, long start, long end) implements Piece {}

  /**
   * A chunk: further records, stored as {@code length} bytes from {@code start}.
   *
   * @param size of the records when inflated
   * @param crc the CRC-32 of the inflated records, or zero if there is none
   */
  record Packed(Codec codec, long start, long length, long size, long crc, long end)
      implements Piece {}

  /** The places of one connection's messages in the chunk before, as {@code length} bytes. */
  record Index(int connection, long start, long length, long end) implements Piece {}

  /** Says what a connection carries, or defines a type. */
  record Declaration(long end) implements Piece {}

  /** Ends the file. */
  record Footer(long end) implements Piece {}

  /** Has no bearing on the messages. */
  record Other(long end) implements Piece {}
}
