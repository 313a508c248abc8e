package headland.core.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.function.IntFunction;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Encodes PNG images. ImageIO starts AWT, and filters no rows: its file of a camera's frame is
 * larger, and takes several times as long.
 *
 * @param bits of a sample
 * @param channels one for grey or a palette's index, three for RGB, or four with alpha
 * @param palette red, green and blue bytes for each colour; empty if there is none
 */
public record Png(int width, int height, int bits, int channels, byte[] palette) {
  private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a");
  private static final int HEADER_BYTES = 13;
  private static final int BUFFER_BYTES = 1 << 16;

  /** The parts of a colour type. */
  private static final int INDEXED = 1;

  private static final int COLOURED = 2;
  private static final int TRANSPARENT = 4;

  /** The filter that subtracts the row above. */
  private static final byte UP = 2;

  /** The file, from new bytes for each row in turn: its samples packed, the high bits first. */
  public byte[] encode(IntFunction<byte[]> rows) {
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
    header.putInt(width).putInt(height).put((byte) bits).put((byte) colourType());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(SIGNATURE);
    file.writeBytes(chunk("IHDR", header.array()));
    if (palette.length > 0) {
      file.writeBytes(chunk("PLTE", palette));
    }
    file.writeBytes(chunk("IDAT", deflated(rows)));
    file.writeBytes(chunk("IEND", new byte[0]));
    return file.toByteArray();
  }

  private int colourType() {
    if (palette.length > 0) {
      return INDEXED | COLOURED;
    }
    return (channels > 1 ? COLOURED : 0) | (channels > 3 ? TRANSPARENT : 0);
  }

  /** A drawing repeats itself. A photograph does not, but each row is much like the last. */
  private byte[] deflated(IntFunction<byte[]> rows) {
    boolean drawing = palette.length > 0;
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        DeflaterOutputStream stream = new DeflaterOutputStream(packed, deflater, BUFFER_BYTES)) {
      deflater.setStrategy(drawing ? Deflater.DEFAULT_STRATEGY : Deflater.HUFFMAN_ONLY);
      byte[] above =
          new byte[Math.toIntExact(Math.ceilDiv((long) width * channels * bits, Byte.SIZE))];
      for (int y = 0; y < height; y++) {
        byte[] row = rows.apply(y);
        stream.write(drawing ? 0 : UP);
        stream.write(drawing ? row : difference(row, above));
        above = row;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  /** Takes the place of {@code above}. */
  private static byte[] difference(byte[] row, byte[] above) {
    for (int i = 0; i < above.length; i++) {
      above[i] = (byte) (row[i] - above[i]);
    }
    return above;
  }

  private static byte[] chunk(String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(3 * Integer.BYTES + data.length);
    chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
    CRC32 checksum = new CRC32();
    checksum.update(chunk.array(), Integer.BYTES, chunk.position() - Integer.BYTES);
    return chunk.putInt((int) checksum.getValue()).array();
  }
}
