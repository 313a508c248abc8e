package headland.report.map;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Encodes PNG images of up to 16 colours. ImageIO would start AWT, and double the report's time.
 */
final class PalettePng {
  private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a");
  private static final int HEADER_BYTES = 13;
  private static final byte BITS_PER_PIXEL = 4;
  private static final byte INDEXED_COLOUR = 3;

  private PalettePng() {}

  /** From red, green and blue bytes for each colour, and a colour's number for each pixel. */
  static byte[] encode(int width, int height, byte[] palette, byte[] pixels) {
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
    header.putInt(width).putInt(height).put(BITS_PER_PIXEL).put(INDEXED_COLOUR);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(SIGNATURE);
    file.writeBytes(chunk("IHDR", header.array()));
    file.writeBytes(chunk("PLTE", palette));
    file.writeBytes(chunk("IDAT", deflated(rows(width, height, pixels))));
    file.writeBytes(chunk("IEND", new byte[0]));
    return file.toByteArray();
  }

  /** Each row is a zero, which says that it is not filtered, and then two pixels a byte. */
  private static byte[] rows(int width, int height, byte[] pixels) {
    int rowBytes = 1 + Math.ceilDiv(width, 2);
    byte[] rows = new byte[rowBytes * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int shift = x % 2 == 0 ? BITS_PER_PIXEL : 0;
        rows[y * rowBytes + 1 + x / 2] |= (byte) (pixels[y * width + x] << shift);
      }
    }
    return rows;
  }

  private static byte[] deflated(byte[] data) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        DeflaterOutputStream stream = new DeflaterOutputStream(packed, deflater)) {
      stream.write(data);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  private static byte[] chunk(String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(3 * Integer.BYTES + data.length);
    chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
    CRC32 checksum = new CRC32();
    checksum.update(chunk.array(), Integer.BYTES, chunk.position() - Integer.BYTES);
    return chunk.putInt((int) checksum.getValue()).array();
  }
}
