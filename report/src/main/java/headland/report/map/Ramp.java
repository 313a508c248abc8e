package headland.report.map;

import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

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
    byte[] palette = new byte[3 * (SHADES + 1)];
    for (int at = 0; at < palette.length; at++) {
      int shade = at / 3;
      palette[at] = (byte) (shade == 0 ? 0xff : channel((shade - 1.0) / (SHADES - 1), at % 3));
    }
    byte[] file = PalettePng.encode(canvas.width(), canvas.height(), palette, shades);
    return Base64.getEncoder().encodeToString(file);
  }

  /** The red (0), green (1) or blue (2) of the colour {@code share} of the way along. */
  private long channel(double share, int channel) {
    double position = share * (colours.size() - 1);
    int before = Math.min((int) position, colours.size() - 2);
    int shift = Byte.SIZE * (2 - channel);
    int from = (colours.get(before) >> shift) & 0xff;
    int to = (colours.get(before + 1) >> shift) & 0xff;
    return Math.round(from + (position - before) * (to - from));
  }
}
