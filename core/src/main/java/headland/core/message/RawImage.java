package headland.core.message;

import java.nio.ByteOrder;

/**
 * A frame as rows of pixels, the top row first.
 *
 * @param encoding ROS's name for the layout of a pixel, such as {@code bgr8} or {@code 16UC1}
 * @param order of the bytes in a value that has several
 * @param step bytes from the start of one row to the next
 */
public record RawImage(
    long time, int width, int height, String encoding, ByteOrder order, int step, byte[] data)
    implements Image {
  @Override
  public RawImage at(long time) {
    return new RawImage(time, width, height, encoding, order, step, data);
  }
}
