package headland.formats.compression;

import java.util.Arrays;
import java.util.Objects;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4SafeDecompressor;

/**
 * Inflates the blocks of one LZ4 frame into one array. A linked block refers back to the output of
 * those before it, which lz4-java does not allow. So it is given a block that begins with that
 * output as literals, and writes them again where they already are.
 */
final class Lz4Blocks {
  private static final LZ4SafeDecompressor LZ4 = LZ4Factory.fastestInstance().safeDecompressor();

  /** How far back a match may reach. */
  private static final int WINDOW = 1 << 16;

  /** A count of literals of this value in a token continues in the bytes that follow. */
  private static final int CONTINUED = 15;

  /** As does a count after a byte of this value. */
  private static final int FULL = 0xff;

  private final byte[] packed;
  private final byte[] plain;
  private final boolean linked;
  private byte[] joined = new byte[0];
  private int size;

  Lz4Blocks(byte[] packed, byte[] plain, boolean linked) {
    this.packed = packed;
    this.plain = plain;
    this.linked = linked;
  }

  /** How many bytes have been inflated. */
  int size() {
    return size;
  }

  void addStored(int start, int length) {
    System.arraycopy(packed, start, plain, size, length);
    size += length;
  }

  void addCompressed(int start, int length) {
    if (linked && size > 0) {
      int from = Math.max(0, size - WINDOW);
      int joinedLength = join(size - from, start, start + length);
      size = from + LZ4.decompress(joined, 0, joinedLength, plain, from);
    } else {
      size += LZ4.decompress(packed, start, length, plain, size);
    }
  }

  /** Puts the last bytes of the output before the block's first literals. Returns its length. */
  private int join(int history, int start, int end) {
    int in = start;
    int token = packed[in++] & FULL;
    long literals = (long) token >>> 4;
    for (int more = literals == CONTINUED ? FULL : 0; more == FULL; literals += more) {
      more = packed[Objects.checkIndex(in++, end)] & FULL;
    }
    literals += history;
    int countBytes = literals < CONTINUED ? 0 : (int) ((literals - CONTINUED) / FULL) + 1;
    int out = 1 + countBytes;
    int length = out + history + end - in;
    if (joined.length < length) {
      joined = new byte[length + WINDOW];
    }
    joined[0] = (byte) (Math.min(literals, CONTINUED) << 4 | (token & CONTINUED));
    if (countBytes > 0) {
      Arrays.fill(joined, 1, countBytes, (byte) FULL);
      joined[countBytes] = (byte) ((literals - CONTINUED) % FULL);
    }
    System.arraycopy(plain, size - history, joined, out, history);
    System.arraycopy(packed, in, joined, out + history, end - in);
    return length;
  }
}
