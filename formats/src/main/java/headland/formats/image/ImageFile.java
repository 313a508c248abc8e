package headland.formats.image;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import headland.core.message.CompressedImage;
import headland.core.message.Image;
import headland.core.message.RawImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A frame as a file that loses nothing: a compressed one as it is, a raw one as PNG or PFM. */
public record ImageFile(Image image) {
  /** The extension for bytes that are in no known format, and are written as they stand. */
  public static final String UNKNOWN = "raw";

  private static final String PNG = "png";
  private static final String PFM = "pfm";

  /** How each kind of file starts. A driver's own word for its format is often wrong. */
  private static final Map<String, String> EXTENSIONS =
      Map.of("\377\330\377", "jpg", "\211PNG", PNG, "II*\0", "tif", "MM\0*", "tif");

  /** What ROS's compressedDepth puts before a PNG. For 16-bit depth it says nothing. */
  private static final int DEPTH_HEADER_BYTES = 12;

  /** In pixels. */
  public record Size(int width, int height) {}

  /** Without its dot. */
  public String extension() {
    return switch (image) {
      case CompressedImage compressed -> {
        String opening = opening(compressed);
        for (Map.Entry<String, String> kind : EXTENSIONS.entrySet()) {
          if (opening.startsWith(kind.getKey())) {
            yield kind.getValue();
          }
        }
        yield UNKNOWN;
      }
      case RawImage raw ->
          PixelLayout.named(raw.encoding())
              .map(layout -> layout.kind() == PixelLayout.Kind.FLOAT ? PFM : PNG)
              .orElse(UNKNOWN);
    };
  }

  /** Found without decoding any pixels; empty if the format is unknown. */
  public Optional<Size> size() {
    return switch (image) {
      case RawImage raw -> Optional.of(new Size(raw.width(), raw.height()));
      case CompressedImage compressed ->
          extension().equals(UNKNOWN) ? Optional.empty() : declaredSize(compressed);
    };
  }

  public void write(OutputStream out) throws IOException {
    switch (image) {
      case CompressedImage compressed -> content(compressed).transferTo(out);
      case RawImage raw -> {
        switch (extension()) {
          case PNG -> out.write(RawPixels.png(raw));
          case PFM -> writePfm(RawPixels.checked(raw), out);
          default -> out.write(raw.data());
        }
      }
    }
  }

  private static String opening(CompressedImage image) {
    byte[] opening = new byte[Integer.BYTES];
    return new String(
        opening, 0, Math.max(0, content(image).read(opening, 0, opening.length)), ISO_8859_1);
  }

  private static ByteArrayInputStream content(CompressedImage image) {
    boolean wrapped =
        image.format().startsWith("16UC1; compressedDepth") && !image.format().contains("rvl");
    return wrapped && image.data().length > DEPTH_HEADER_BYTES
        ? new ByteArrayInputStream(image.data(), DEPTH_HEADER_BYTES, image.data().length)
        : new ByteArrayInputStream(image.data());
  }

  private static Optional<Size> declaredSize(CompressedImage image) {
    try (ImageInputStream in = new MemoryCacheImageInputStream(content(image))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        return Optional.empty();
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, true, true);
        return Optional.of(new Size(reader.getWidth(0), reader.getHeight(0)));
      } finally {
        reader.dispose();
      }
    } catch (IOException | RuntimeException _) {
      // ImageIO's readers throw unchecked exceptions too at a damaged header.
      return Optional.empty();
    }
  }

  /** The sign of the scale gives the byte order, and the bottom row comes first. */
  private static void writePfm(RawImage image, OutputStream out) throws IOException {
    String scale = image.order().equals(LITTLE_ENDIAN) ? "-1.0" : "1.0";
    out.write(
        ("Pf\n" + image.width() + " " + image.height() + "\n" + scale + "\n").getBytes(US_ASCII));
    for (int y = image.height() - 1; y >= 0; y--) {
      out.write(image.data(), y * image.step(), image.width() * Float.BYTES);
    }
  }
}
