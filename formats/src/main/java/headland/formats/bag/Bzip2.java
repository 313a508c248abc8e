package headland.formats.bag;

import headland.formats.MalformedException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** Inflates a bz2 chunk. A class of its own, so that other bags never load the library. */
final class Bzip2 {
  private Bzip2() {}

  /** Memory grows with what the stream really yields, whatever {@code size} claims. */
  static byte[] inflate(byte[] packed, int length, int size) {
    try (InputStream in =
        new BZip2CompressorInputStream(new ByteArrayInputStream(packed, 0, length))) {
      byte[] plain = in.readNBytes(size);
      // Reading to the end is also what checks the last block's checksum.
      if (plain.length != size || in.read() >= 0) {
        throw new MalformedException("a bz2 chunk is not the size that it claims");
      }
      return plain;
    } catch (IOException e) {
      throw new MalformedException("a bz2 chunk is corrupt (" + e.getMessage() + ")");
    }
  }
}
