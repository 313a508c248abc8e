package headland.report.map;

import headland.core.image.Png;

/** Encodes PNG images of up to 16 colours. */
final class PalettePng {
  private static final int BITS_PER_PIXEL = 4;

  private PalettePng() {}

  /** From red, green and blue bytes for each colour, and a colour's number for each pixel. */
  static byte[] encode(int width, int height, byte[] palette, byte[] pixels) {
    return new Png(width, height, BITS_PER_PIXEL, 1, palette)
        .encode(y -> row(pixels, y * width, width));
  }

  /** Two pixels a byte. */
  private static byte[] row(byte[] pixels, int start, int width) {
    byte[] row = new byte[Math.ceilDiv(width, 2)];
    for (int x = 0; x < width; x++) {
      row[x / 2] |= (byte) (pixels[start + x] << (x % 2 == 0 ? BITS_PER_PIXEL : 0));
    }
    return row;
  }
}
