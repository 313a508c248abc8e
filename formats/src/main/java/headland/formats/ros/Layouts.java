package headland.formats.ros;

import headland.core.message.CameraInfo;
import headland.core.message.CompressedImage;
import headland.core.message.JoystickState;
import headland.core.message.Message;
import headland.core.message.PlanarScan;
import headland.core.message.RawImage;
import headland.formats.image.ImageFile;
import java.util.Locale;

/** Describes the shape of a topic's messages by one of them. */
final class Layouts {
  private Layouts() {}

  static String of(Message message) {
    return switch (message) {
      case RawImage image -> image.encoding() + ", " + size(image.width(), image.height());
      case CompressedImage image ->
          image.format()
              + new ImageFile(image).size().map(s -> ", " + size(s.width(), s.height())).orElse("");
      case CameraInfo info ->
          size(info.width(), info.height())
              + (info.isCalibrated() ? ", " + info.distortionModel() : ", not calibrated");
      case PlanarScan scan ->
          String.format(
              Locale.ROOT,
              "%d rays from %.1f to %.1f degrees, %s",
              scan.ranges().length,
              Math.toDegrees(scan.angle(0)),
              Math.toDegrees(scan.angle(scan.ranges().length - 1)),
              scan.raySeconds() == 0 ? "untimed" : "each with its time");
      case JoystickState state ->
          state.axes().length + " axes, " + state.buttons().length + " buttons";
      default -> "";
    };
  }

  private static String size(int width, int height) {
    return width + " x " + height + " pixels";
  }
}
