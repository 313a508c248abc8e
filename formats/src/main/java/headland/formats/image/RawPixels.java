package headland.formats.image;

import headland.core.image.Png;
import headland.core.message.RawImage;
import headland.formats.MalformedException;
import java.nio.ByteBuffer;

/** Turns a raw frame into grey, RGB or RGBA pixels of the same depth. */
public final class RawPixels {
  private static final String CHANNELS = "rgba";
  private static final int GREEN = 1;

  private final RawImage image;
  private final PixelLayout layout;
  private final ByteBuffer data;
  private final int[] row;

  private RawPixels(RawImage image, PixelLayout layout) {
    this.image = image;
    this.layout = layout;
    this.data = ByteBuffer.wrap(image.data()).order(image.order());
    this.row = new int[image.width() * layout.channels()];
  }

  /**
   * The frame with a step that its data bears out: some drivers give it in pixels, or as zero.
   *
   * @throws MalformedException if the data cannot hold the frame
   */
  public static RawImage checked(RawImage image) {
    long width = image.width();
    long height = image.height();
    long length = image.data().length;
    long rowBytes = PixelLayout.named(image.encoding()).map(l -> l.rowBytes(width)).orElse(1L);
    boolean possible = width > 0 && height > 0 && rowBytes <= length / height;
    if (possible && image.step() >= rowBytes && (height - 1) * image.step() + rowBytes <= length) {
      return image;
    } else if (possible && rowBytes * height == length) {
      return new RawImage(
          image.time(),
          image.width(),
          image.height(),
          image.encoding(),
          image.order(),
          (int) rowBytes,
          image.data());
    }
    throw new MalformedException(
        "its %s bytes are no %s image of %s x %s"
            .formatted(length, image.encoding(), width, height));
  }

  /** Of a frame whose encoding is known, and holds whole numbers. */
  static byte[] png(RawImage image) {
    PixelLayout layout = PixelLayout.named(image.encoding()).orElseThrow();
    RawPixels pixels = new RawPixels(checked(image), layout);
    int bits = Byte.SIZE * layout.sampleBytes();
    return new Png(image.width(), image.height(), bits, layout.channels(), new byte[0])
        .encode(pixels::row);
  }

  private byte[] row(int y) {
    switch (layout.kind()) {
      case BAYER -> demosaic(y);
      case YUV422 -> convertYuv(y);
      case INTERLEAVED, FLOAT -> reorder(y);
    }
    ByteBuffer packed = ByteBuffer.allocate(row.length * layout.sampleBytes());
    for (int i = 0; i < row.length; i++) {
      if (layout.sampleBytes() == 1) {
        packed.put(i, (byte) row[i]);
      } else {
        packed.putChar(Character.BYTES * i, (char) row[i]);
      }
    }
    return packed.array();
  }

  private void reorder(int y) {
    int channels = layout.channels();
    for (int channel = 0; channel < channels; channel++) {
      int stored = channels == 1 ? 0 : layout.pattern().indexOf(CHANNELS.charAt(channel));
      for (int at = 0; at < row.length; at += channels) {
        row[at + channel] = sample(y, at + stored);
      }
    }
  }

  /** Bilinear: a pixel keeps the colour it measured, and takes the others from its neighbours. */
  private void demosaic(int y) {
    int[] channelAt = layout.pattern().chars().map(CHANNELS::indexOf).toArray();
    int above = mirrored(y - 1, image.height());
    int below = mirrored(y + 1, image.height());
    for (int x = 0; x < image.width(); x++) {
      int left = mirrored(x - 1, image.width());
      int right = mirrored(x + 1, image.width());
      int across = sample(y, left) + sample(y, right);
      int along = sample(above, x) + sample(below, x);
      int place = 2 * (y & 1) + (x & 1);
      row[3 * x + channelAt[place]] = sample(y, x);
      if (channelAt[place] == GREEN) {
        row[3 * x + channelAt[place ^ 1]] = (across + 1) / 2;
        row[3 * x + channelAt[place ^ 2]] = (along + 1) / 2;
      } else {
        int corners =
            sample(above, left) + sample(above, right) + sample(below, left) + sample(below, right);
        row[3 * x + GREEN] = (across + along + 2) / 4;
        row[3 * x + channelAt[place ^ 3]] = (corners + 2) / 4;
      }
    }
  }

  /** Beyond an edge stands the neighbour on the other side, which has the same colour. */
  private static int mirrored(int index, int size) {
    return Math.clamp(index == size ? size - 2 : Math.abs(index), 0, size - 1);
  }

  /** By ITU-R BT.601 with its limited range, as cameras send it. */
  private void convertYuv(int y) {
    int lumaAt = layout.pattern().indexOf('y');
    int blueAt = layout.pattern().indexOf('u');
    int redAt = layout.pattern().indexOf('v');
    for (int x = 0; x < image.width(); x++) {
      int pair = 4 * (x / 2);
      float luma = 1.164f * Math.max(0, sample(y, 2 * x + lumaAt) - 16);
      int blue = sample(y, pair + blueAt) - 128;
      int red = sample(y, pair + redAt) - 128;
      row[3 * x] = toByte(luma + 1.596f * red);
      row[3 * x + 1] = toByte(luma - 0.392f * blue - 0.813f * red);
      row[3 * x + 2] = toByte(luma + 2.017f * blue);
    }
  }

  private static int toByte(float value) {
    return Math.clamp(Math.round(value), 0, 255);
  }

  private int sample(int y, int index) {
    int at = y * image.step() + index * layout.sampleBytes();
    return layout.sampleBytes() == 1 ? Byte.toUnsignedInt(data.get(at)) : data.getChar(at);
  }
}
