package headland.formats.log;

import headland.core.InputException;
import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.Unreadable;
import headland.formats.ros.RosInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One open bag or MCAP file. Opening reads its index, or goes through it if it has none. */
public final class ChunkedFile extends LogFile {
  /** Recorders close a chunk at some megabytes, which is some ten thousand of the smallest. */
  private static final int MAX_CHUNK_MESSAGES = 1 << 20;

  private final Path path;
  private final Framing framing;
  private final FileChannel channel;
  private final long size;

  private ChunkedFile(Path path, String name, Framing framing) throws IOException {
    super(name);
    this.path = path;
    this.framing = framing;
    this.channel = FileChannel.open(path);
    this.size = channel.size();
  }

  /** Opens a file that starts with the magic number of {@code framing}. */
  public static ChunkedFile open(Path path, String name, Framing framing) {
    ChunkedFile file;
    try {
      file = new ChunkedFile(path, name, framing);
    } catch (IOException e) {
      throw Unreadable.file(path, e);
    }
    try {
      file.findChunks();
      return file;
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** Notes a chunk that the index lists, whose record is followed by so many index records. */
  public Chunk addIndexedChunk(long position, TimeSpan span, int indexes) {
    if (position < 0 || position >= size || span.start() > span.end()) {
      throw new MalformedException("it lists a chunk that cannot be");
    }
    chunks().add(new StoredChunk(this, span, position, indexes, null));
    return chunks().getLast();
  }

  private void findChunks() {
    String fault = null;
    try {
      if (framing.readIndex(new FileSource(this), this)) {
        return;
      }
    } catch (MalformedException e) {
      fault = e.getMessage();
    }
    forgetContents();
    long lost = new ChunkSearch(this).run();
    if (fault != null || lost > 0) {
      String loss = lost == 0 ? "" : ", and " + lost + " of its " + size + " bytes are unreadable";
      noteFault((fault == null ? "is damaged" : fault) + loss);
    }
  }

  Framing framing() {
    return framing;
  }

  long size() {
    return size;
  }

  /** The record at {@code position}, which must be whole. */
  Piece wholePieceAt(ByteSource source, long position) {
    Piece piece = framing.pieceAt(source, position);
    if (piece.end() > source.size()) {
      long claim = piece instanceof Piece.Packed chunk ? chunk.length() : piece.end() - position;
      throw new MalformedException("a record claims " + claim + " bytes, which it cannot have");
    }
    return piece;
  }

  /** Adds the entries of an index record to {@code places}. */
  void addIndexed(ByteSource source, Piece.Index index, List<Place> places) {
    RosInput entries = new RosInput(source.read(index.start(), index.length()));
    while (entries.hasMore()) {
      add(framing.indexEntry(index.connection(), entries), places);
    }
  }

  /** The messages among a chunk's records. Its declarations are noted only if asked for. */
  List<Place> walk(ByteSource records, boolean declaring) {
    List<Place> places = new ArrayList<>();
    for (long position = 0; position < records.size(); ) {
      Piece piece = wholePieceAt(records, position);
      if (piece instanceof Piece.Message message) {
        add(new Place(message.connection(), message.time(), position), places);
      } else if (declaring && piece instanceof Piece.Declaration) {
        framing.declare(records, position, this);
      }
      position = piece.end();
    }
    return places;
  }

  private static void add(Place place, List<Place> places) {
    if (places.size() == MAX_CHUNK_MESSAGES) {
      throw new MalformedException("a chunk has over " + MAX_CHUNK_MESSAGES + " messages");
    }
    places.add(place);
  }

  /** Fills a buffer from its index zero to its limit. Safe for several threads. */
  void fill(ByteBuffer buffer, long position) {
    try {
      while (buffer.hasRemaining()) {
        if (channel.read(buffer, position + buffer.position()) < 0) {
          throw new InputException(name() + " became shorter while it was read. Try again.");
        }
      }
    } catch (IOException e) {
      throw Unreadable.file(path, e);
    }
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
