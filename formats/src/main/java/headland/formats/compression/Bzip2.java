package headland.formats.compression;

import headland.formats.MalformedException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** Inflates a bz2 chunk. A class of its own, so that other bags never load the library. */
final class Bzip2 {
  private Bzip2() {}

  static void inflate(byte[] packed, int length, byte[] plain, int size) {
    try (InputStream in =
        new BZip2CompressorInputStream(new ByteArrayInputStream(packed, 0, length))) {
      // Reading to the end is also what checks the last block's checksum.
      if (in.readNBytes(plain, 0, size) != size || in.read() >= 0) {
        throw new MalformedException("a bz2 chunk is not the size that it claims");
      }
    } catch (IOException | IndexOutOfBoundsException e) {
      throw new MalformedException("a bz2 chunk is corrupt");
    }
  }
}
