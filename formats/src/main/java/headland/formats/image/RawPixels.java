package headland.formats.image;

import headland.core.message.RawImage;
import headland.formats.MalformedException;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.nio.ByteBuffer;
import java.util.Optional;

/** Turns a raw frame into grey, RGB or RGBA pixels of the same depth. */
public final class RawPixels {
  private static final String CHANNELS = "rgba";

  private final RawImage image;
  private final PixelLayout layout;
  private final ByteBuffer data;

  private RawPixels(RawImage image, PixelLayout layout) {
    this.image = image;
    this.layout = layout;
    this.data = ByteBuffer.wrap(image.data()).order(image.order());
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

  /** Empty if the frame holds floating-point values, or its encoding is unknown. */
  public static Optional<BufferedImage> decode(RawImage image) {
    return PixelLayout.named(image.encoding())
        .filter(layout -> layout.kind() != PixelLayout.Kind.FLOAT)
        .map(layout -> new RawPixels(checked(image), layout).decode());
  }

  private BufferedImage decode() {
    boolean alpha = layout.channels() == CHANNELS.length();
    ColorModel model =
        new ComponentColorModel(
            ColorSpace.getInstance(
                layout.channels() == 1 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
            alpha,
            false,
            alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
            layout.sampleBytes() == 1 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
    WritableRaster raster = model.createCompatibleWritableRaster(image.width(), image.height());
    int[] row = new int[image.width() * layout.channels()];
    for (int y = 0; y < image.height(); y++) {
      switch (layout.kind()) {
        case BAYER -> demosaic(y, row);
        case YUV422 -> convertYuv(y, row);
        case INTERLEAVED, FLOAT -> reorder(y, row);
      }
      raster.setPixels(0, y, image.width(), 1, row);
    }
    return new BufferedImage(model, raster, false, null);
  }

  private void reorder(int y, int[] row) {
    int channels = layout.channels();
    for (int channel = 0; channel < channels; channel++) {
      int stored = channels == 1 ? 0 : layout.pattern().indexOf(CHANNELS.charAt(channel));
      for (int at = 0; at < row.length; at += channels) {
        row[at + channel] = sample(y, at + stored);
      }
    }
  }

  /** Bilinear: a pixel keeps the colour it measured, and takes the others from its neighbours. */
  private void demosaic(int y, int[] row) {
    int[] channelAt = layout.pattern().chars().map(CHANNELS::indexOf).toArray();
    int[] sums = new int[3];
    int[] counts = new int[3];
    for (int x = 0; x < image.width(); x++) {
      for (int v = Math.max(y - 1, 0); v <= Math.min(y + 1, image.height() - 1); v++) {
        for (int u = Math.max(x - 1, 0); u <= Math.min(x + 1, image.width() - 1); u++) {
          int channel = channelAt[2 * (v & 1) + (u & 1)];
          sums[channel] += sample(v, u);
          counts[channel]++;
        }
      }
      for (int channel = 0; channel < 3; channel++) {
        row[3 * x + channel] = (sums[channel] + counts[channel] / 2) / Math.max(counts[channel], 1);
        sums[channel] = 0;
        counts[channel] = 0;
      }
      row[3 * x + channelAt[2 * (y & 1) + (x & 1)]] = sample(y, x);
    }
  }

  /** By ITU-R BT.601 with its limited range, as cameras send it. */
  private void convertYuv(int y, int[] row) {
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
