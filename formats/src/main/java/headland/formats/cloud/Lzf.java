package headland.formats.cloud;

import headland.formats.MalformedException;

/** Undoes LZF, the compression of PCD files: a bare stream of literal runs and back references. */
final class Lzf {
  /** The longest reference takes 3 bytes and yields 264. */
  private static final int MAX_RATIO = 88;

  /** Control bytes below this start a literal run. */
  private static final int FIRST_REFERENCE = 32;

  /** A reference of this length continues it in the next byte. */
  private static final int LONG_REFERENCE = 7;

  private Lzf() {}

  static byte[] inflate(byte[] packed, int size) {
    if (size > (long) packed.length * MAX_RATIO) {
      throw corrupt();
    }
    byte[] plain = new byte[size];
    try {
      if (inflate(packed, plain) == size) {
        return plain;
      }
    } catch (IndexOutOfBoundsException e) {
      throw corrupt();
    }
    throw corrupt();
  }

  private static int inflate(byte[] packed, byte[] plain) {
    int in = 0;
    int out = 0;
    while (in < packed.length) {
      int control = packed[in++] & 0xff;
      if (control < FIRST_REFERENCE) {
        System.arraycopy(packed, in, plain, out, control + 1);
        in += control + 1;
        out += control + 1;
      } else {
        int length = control >> 5;
        length += 2 + (length == LONG_REFERENCE ? packed[in++] & 0xff : 0);
        int distance = ((control & 0x1f) << 8 | (packed[in++] & 0xff)) + 1;
        for (int end = out + length; out < end; out++) {
          plain[out] = plain[out - distance];
        }
      }
    }
    return out;
  }

  private static MalformedException corrupt() {
    return new MalformedException("its compressed points are corrupt");
  }
}
