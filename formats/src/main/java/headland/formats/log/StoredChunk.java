package headland.formats.log;

import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.compression.Codec;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A chunk of a bag or an MCAP file, or a run of messages that lie outside any. */
final class StoredChunk extends Chunk {
  /** A plain chunk is read whole, to check its CRC, if no more than this share is unwanted. */
  private static final double AFFORDABLE_SHARE = 0.125;

  private final ChunkedFile file;
  private final long position;
  private final int indexes;

  /** Read when first needed. Threads that race read the same. */
  private Piece.@Nullable Packed header;

  /** Its record, at {@code position}, is followed by {@code indexes} index records. */
  StoredChunk(
      ChunkedFile file, TimeSpan span, long position, int indexes, Piece.@Nullable Packed header) {
    super(file, span);
    this.file = file;
    this.position = position;
    this.indexes = indexes;
    this.header = header;
  }

  @Override
  ChunkedFile file() {
    return file;
  }

  Piece.Packed header(ChunkLoader loader) {
    Piece.Packed known = header;
    if (known == null) {
      if (!(file.wholePieceAt(loader.source(file), position) instanceof Piece.Packed packed)) {
        throw new MalformedException("a chunk is not where the index says");
      }
      known = packed;
      header = packed;
    }
    return known;
  }

  /** Its records. Those of a plain chunk stay in the file, to be read only where needed. */
  ByteSource records(ChunkLoader loader) {
    Piece.Packed packed = header(loader);
    return packed.codec() == Codec.NONE && !loader.holds(this)
        ? new ByteSource.Part(loader.source(file), packed.start(), packed.length())
        : loader.inflated(this);
  }

  @Override
  protected List<Place> places(Predicate<Place> wanted, ChunkLoader loader) {
    Piece.Packed packed = header(loader);
    List<Place> places = indexed(packed, loader.source(file));
    if (places.isEmpty()) {
      places = file.walk(records(loader), false);
    }
    if (packed.codec() == Codec.NONE
        && packed.crc() != 0
        && isMostlyWanted(places, wanted, packed)) {
      loader.hold(this);
    }
    places.removeIf(wanted.negate());
    return places;
  }

  @Override
  protected ByteBuffer message(Place place, ChunkLoader loader) {
    ByteSource records = records(loader);
    if (file.framing().pieceAt(records, place.offset()) instanceof Piece.Message message
        && message.connection() == place.connection()
        && message.time() == place.time()) {
      return records.read(message.start(), message.end() - message.start());
    }
    throw new MalformedException("a message is not where the index says");
  }

  /** None if the index records are missing or damaged: the chunk itself may still be whole. */
  private List<Place> indexed(Piece.Packed packed, ByteSource source) {
    List<Place> places = new ArrayList<>();
    try {
      long next = packed.end();
      for (int i = 0; i < indexes; i++) {
        if (!(file.wholePieceAt(source, next) instanceof Piece.Index index)
            || file.find(index.connection()) == null) {
          return List.of();
        }
        file.addIndexed(source, index, places);
        next = index.end();
      }
    } catch (MalformedException e) {
      return List.of();
    }
    for (Place place : places) {
      if (!recordedSpan().contains(place.time())) {
        return List.of();
      }
    }
    return places;
  }

  private static boolean isMostlyWanted(
      List<Place> places, Predicate<Place> wanted, Piece.Packed packed) {
    places.sort(Comparator.comparingLong(Place::offset));
    long unwanted = 0;
    long end = packed.length();
    for (Place place : places.reversed()) {
      unwanted += wanted.test(place) ? 0 : end - place.offset();
      end = place.offset();
    }
    return unwanted <= AFFORDABLE_SHARE * packed.length();
  }
}
