package headland.formats.compression;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import headland.formats.MalformedException;
import java.io.IOException;
import java.io.InputStream;

/** Inflates zstd. A class of its own, so that other recordings never load the native library. */
public final class Zstandard {
  /** The first four bytes of a frame, in big-endian order. */
  public static final int MAGIC = 0x28B52FFD;

  private Zstandard() {}

  /** The plain size that a frame declares, or a negative number. */
  public static long declaredSize(byte[] packed, int length) {
    return Zstd.getFrameContentSize(packed, 0, length);
  }

  /** The plain bytes of a whole file. */
  public static InputStream inflating(InputStream packed) throws IOException {
    return new ZstdInputStreamNoFinalizer(packed);
  }

  static void inflate(byte[] packed, int length, byte[] plain, int size) {
    try {
      if (Zstd.decompressByteArray(plain, 0, size, packed, 0, length) != size) {
        throw new MalformedException("zstd data is not the size that it claims");
      }
    } catch (ZstdException e) {
      throw new MalformedException("zstd data is corrupt");
    }
  }
}
