package headland.formats.bag;

import headland.formats.bag.BagFile.Chunk;

/** A chunk from which a cursor has still to take messages. */
final class OpenChunk {
  private final Chunk chunk;
  private final BagRecord record;
  private final String compression;
  private int messagesLeft;

  OpenChunk(Chunk chunk, BagRecord record) {
    this.chunk = chunk;
    this.record = record;
    this.compression = record.header().text("compression");
  }

  Chunk chunk() {
    return chunk;
  }

  BagRecord record() {
    return record;
  }

  String compression() {
    return compression;
  }

  void expectMessage() {
    messagesLeft++;
  }

  /** Counts one message as taken, and tells whether it was the last. */
  boolean takeMessage() {
    return --messagesLeft == 0;
  }
}
