package headland.core.message;

/**
 * A frame that is a whole image file.
 *
 * @param format as the driver words it, such as {@code bgr8; jpeg compressed bgr8}
 */
public record CompressedImage(long time, String format, byte[] data) implements Image {
  @Override
  public CompressedImage at(long time) {
    return new CompressedImage(time, format, data);
  }
}
