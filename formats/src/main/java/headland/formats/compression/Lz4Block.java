package headland.formats.compression;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The kernel of LZ4: a block is a series of literal runs, each followed by a back reference. */
final class Lz4Block {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

  /** A length of this value in a token continues in the bytes that follow. */
  private static final int CONTINUED = 15;

  private static final int MIN_MATCH = 4;

  /** Runs in point clouds are short: copying two whole words beats copying their exact length. */
  private static final int STRIDE = 2 * Long.BYTES;

  private Lz4Block() {}

  /**
   * Appends the block at {@code start} in {@code plain}, and returns where it ends there.
   *
   * @throws IndexOutOfBoundsException if the block is corrupt
   */
  static int inflate(byte[] packed, int from, int to, byte[] plain, int start) {
    int in = from;
    int out = start;
    while (true) {
      int token = packed[in++] & 0xff;
      int literals = token >>> 4;
      if (literals == CONTINUED) {
        for (int more = 0xff; more == 0xff && literals > 0; literals += more) {
          more = packed[in++] & 0xff;
        }
      }
      if (token >>> 4 < CONTINUED && in < packed.length - STRIDE && out < plain.length - STRIDE) {
        copyStride(packed, in, plain, out);
      } else {
        System.arraycopy(packed, in, plain, out, literals);
      }
      in += literals;
      out += literals;
      if (in >= to) {
        return out;
      }
      int distance = (packed[in] & 0xff) | (packed[in + 1] & 0xff) << 8;
      in += 2;
      int length = (token & CONTINUED) + MIN_MATCH;
      if (length == CONTINUED + MIN_MATCH) {
        for (int more = 0xff; more == 0xff && length > 0; length += more) {
          more = packed[in++] & 0xff;
        }
      }
      if (distance == 0 || length < 0 || length > plain.length - out) {
        throw new IndexOutOfBoundsException("A match lies outside the data");
      }
      copyMatch(plain, out - distance, out, length);
      out += length;
    }
  }

  private static void copyMatch(byte[] plain, int from, int to, int length) {
    if (to - from >= Long.BYTES && length <= 2 * STRIDE && to < plain.length - 2 * STRIDE) {
      copyStride(plain, from, plain, to);
      copyStride(plain, from + STRIDE, plain, to + STRIDE);
      return;
    }
    // A match may overlap itself, and so repeat a pattern: each copy doubles what can be copied.
    for (int at = to, end = to + length, count; at < end; at += count) {
      count = Math.min(at - from, end - at);
      System.arraycopy(plain, from, plain, at, count);
    }
  }

  private static void copyStride(byte[] source, int from, byte[] target, int to) {
    WORD.set(target, to, (long) WORD.get(source, from));
    WORD.set(target, to + Long.BYTES, (long) WORD.get(source, from + Long.BYTES));
  }
}
