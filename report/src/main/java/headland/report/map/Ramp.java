package headland.report.map;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Shades that blend evenly through some RGB colours. Shade 0 is the white of an empty pixel. */
record Ramp(List<Integer> colours) {
  /** From bare ground to the tops of plants, darkening all the way so that it prints in grey. */
  static final Ramp HEIGHT = new Ramp(List.of(0xece6d8, 0xbfd39b, 0x62a874, 0x26746d, 0x1b3a4b));

  static final Ramp INK = new Ramp(List.of(0xa9c4bb, 0x26746d, 0x10242e));

  /** With white, as many as fit in four bits. */
  private static final int SHADES = 15;

  /** The shade that lies {@code share} of the way along a ramp. */
  static byte shade(double share) {
    return (byte) (1 + Math.clamp(Math.round(share * (SHADES - 1)), 0, SHADES - 1));
  }

  /** The colours as the stops of a CSS gradient. */
  String css() {
    return colours.stream()
        .map(rgb -> "#" + HexFormat.of().toHexDigits(rgb, 6))
        .collect(Collectors.joining(", "));
  }

  /** A shade for each pixel, as a PNG file in base 64. */
  String png(Canvas canvas, byte[] shades) {
    int[] palette = new int[SHADES + 1];
    palette[0] = 0xffffff;
    for (int shade = 0; shade < SHADES; shade++) {
      palette[shade + 1] = rgb(shade / (SHADES - 1.0));
    }
    var model = new IndexColorModel(8, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
    var image =
        new BufferedImage(canvas.width(), canvas.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
    image.getRaster().setDataElements(0, 0, canvas.width(), canvas.height(), shades);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
      ImageIO.write(image, "png", stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(file.toByteArray());
  }

  private int rgb(double share) {
    double position = share * (colours.size() - 1);
    int before = Math.min((int) position, colours.size() - 2);
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = colours.get(before) >> shift & 0xff;
      int to = colours.get(before + 1) >> shift & 0xff;
      rgb |= (int) Math.round(from + (position - before) * (to - from)) << shift;
    }
    return rgb;
  }
}
