package headland.formats.image;

import headland.core.message.CompressedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A frame as the bytes of a file. */
public final class ImageFile {
  /** In pixels. */
  public record Size(int width, int height) {}

  private ImageFile() {}

  /** From the file's header, if it is of a common kind. */
  public static Optional<Size> size(CompressedImage image) {
    try (ImageInputStream in =
        new MemoryCacheImageInputStream(new ByteArrayInputStream(image.data()))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        return Optional.empty();
      }
      ImageReader reader = readers.next();
      reader.setInput(in);
      return Optional.of(new Size(reader.getWidth(0), reader.getHeight(0)));
    } catch (IOException _) {
      return Optional.empty();
    }
  }
}
