package headland.formats.bag;

import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * Fetches messages for one cursor. From a plain chunk it reads only the message asked for; a
 * compressed chunk is inflated whole and kept until its last wanted message is taken.
 */
final class ChunkLoader {
  /** When many chunks overlap in time, those beyond this are dropped and inflated again later. */
  private static final long MAX_KEPT_BYTES = 64 << 20;

  /** A chunk's data: the first {@code size} of the bytes. */
  private record Inflated(byte[] bytes, int size) {}

  private final SequencedMap<OpenChunk, Inflated> inflated = new LinkedHashMap<>();
  private long keptBytes;
  private byte[] packed = new byte[0];
  private byte[] spare = new byte[0];

  private @Nullable FileSource source;

  /** The file, until another is asked for. */
  ByteSource source(BagFile file) {
    if (source == null) {
      source = new FileSource(file);
    }
    source.turnTo(file);
    return source;
  }

  /** The message at {@code offset} in the chunk's data. It lasts until the next call. */
  ByteBuffer message(OpenChunk chunk, long offset) {
    if (chunk.compression().equals("none")) {
      return messageAt(source(chunk.chunk().file()), chunk.record().dataStart() + offset);
    }
    Inflated data = inflated.remove(chunk);
    if (data == null) {
      while (keptBytes > MAX_KEPT_BYTES) {
        release(inflated.pollFirstEntry().getValue());
      }
      data = inflate(chunk);
      keptBytes += data.bytes.length;
    }
    if (chunk.takeMessage()) {
      release(data);
    } else {
      inflated.put(chunk, data);
    }
    return messageAt(new ByteSource.Memory(ByteBuffer.wrap(data.bytes, 0, data.size)), offset);
  }

  private static ByteBuffer messageAt(ByteSource source, long position) {
    return BagRecord.at(source, position, Op.MESSAGE).data(source);
  }

  private void release(Inflated data) {
    keptBytes -= data.bytes.length;
    spare = data.bytes;
  }

  private Inflated inflate(OpenChunk chunk) {
    ByteBuffer stored = chunk.record().data(source(chunk.chunk().file()));
    int length = stored.remaining();
    long size = chunk.record().header().get("size").uint32();
    boolean lz4 = chunk.compression().equals("lz4");
    if (size > ByteSource.MAX_BYTES || (lz4 && size > (long) length * Lz4Frame.MAX_RATIO)) {
      throw new MalformedException("a chunk claims " + size + " bytes, which it cannot have");
    }
    packed = atLeast(packed, length);
    stored.get(packed, 0, length);
    if (lz4) {
      byte[] plain = atLeast(spare, (int) size);
      spare = new byte[0];
      Lz4Frame.inflate(packed, length, plain, (int) size);
      return new Inflated(plain, (int) size);
    } else if (chunk.compression().equals("bz2")) {
      return new Inflated(Bzip2.inflate(packed, length, (int) size), (int) size);
    }
    throw new MalformedException("a chunk has the unknown compression " + chunk.compression());
  }

  private static byte[] atLeast(byte[] array, int length) {
    return array.length >= length ? array : new byte[length + length / 4];
  }
}
