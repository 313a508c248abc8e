package headland.formats.image;

import java.util.Locale;
import java.util.Optional;

/**
 * What the samples of a raw image mean.
 *
 * @param pattern letters for the samples of a pixel ({@code bgra}), of a Bayer block of two by two
 *     ({@code rggb}) or of a pair of pixels ({@code uyvy}); {@code y} alone is grey
 */
record PixelLayout(Kind kind, String pattern, int sampleBytes) {
  enum Kind {
    INTERLEAVED,
    BAYER,
    YUV422,
    FLOAT
  }

  /** By ROS's name for it, if it is one that can be decoded. */
  static Optional<PixelLayout> named(String encoding) {
    String name = encoding.toLowerCase(Locale.ROOT);
    int bytes = name.contains("16") ? 2 : 1;
    String letters = name.replace("16", "").replace("8", "");
    return Optional.ofNullable(
        switch (letters) {
          case "mono", "uc1" -> new PixelLayout(Kind.INTERLEAVED, "y", bytes);
          case "rgb", "bgr", "rgba", "bgra" -> new PixelLayout(Kind.INTERLEAVED, letters, bytes);
          // These are OpenCV's names, and so is the order of their colours.
          case "uc3" -> new PixelLayout(Kind.INTERLEAVED, "bgr", bytes);
          case "uc4" -> new PixelLayout(Kind.INTERLEAVED, "bgra", bytes);
          case "bayer_rggb", "bayer_bggr", "bayer_gbrg", "bayer_grbg" ->
              new PixelLayout(Kind.BAYER, letters.substring("bayer_".length()), bytes);
          case "yuv422", "uyvy" -> new PixelLayout(Kind.YUV422, "uyvy", 1);
          case "yuv422_yuy2", "yuyv" -> new PixelLayout(Kind.YUV422, "yuyv", 1);
          case "32fc1" -> new PixelLayout(Kind.FLOAT, "y", Float.BYTES);
          default -> null;
        });
  }

  /** The bytes that a row needs, before any padding. */
  long rowBytes(long width) {
    return switch (kind) {
      case INTERLEAVED, FLOAT -> width * pattern.length() * sampleBytes;
      case BAYER -> width * sampleBytes;
      case YUV422 -> Math.ceilDiv(width, 2) * pattern.length();
    };
  }

  /** Of the decoded image: grey, RGB or RGBA. */
  int channels() {
    return kind == Kind.BAYER || kind == Kind.YUV422 ? 3 : pattern.length();
  }
}
