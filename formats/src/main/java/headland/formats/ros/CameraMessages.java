package headland.formats.ros;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.core.geometry.Mat3;
import headland.core.message.CameraInfo;
import headland.core.message.CameraInfo.Readout;
import headland.core.message.CompressedImage;
import headland.core.message.RawImage;
import headland.formats.MalformedException;
import headland.formats.image.RawPixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What follows the header in CompressedImage, Image and CameraInfo, read and written. */
final class CameraMessages {
  private static final int PROJECTION_VALUES = 12;

  private CameraMessages() {}

  static CompressedImage readCompressed(RosInput in, long stamp) {
    CompressedImage image = new CompressedImage(stamp, in.string(), copy(in.bytes()));
    if (image.data().length == 0) {
      throw new MalformedException("its image has no bytes");
    }
    return image;
  }

  static void write(CompressedImage image, RosOutput out) {
    out.string(image.format()).bytes(ByteBuffer.wrap(image.data()));
  }

  static RawImage readRaw(RosInput in, long stamp) {
    int height = in.int32();
    int width = in.int32();
    String encoding = in.string();
    ByteOrder order = in.int8() == 0 ? LITTLE_ENDIAN : BIG_ENDIAN;
    int step = in.int32();
    return RawPixels.checked(
        new RawImage(stamp, width, height, encoding, order, step, copy(in.bytes())));
  }

  static void write(RawImage image, RosOutput out) {
    out.uint32(image.height()).uint32(image.width()).string(image.encoding());
    out.int8(image.order().equals(BIG_ENDIAN) ? 1 : 0).uint32(image.step());
    out.bytes(ByteBuffer.wrap(image.data()));
  }

  static CameraInfo readInfo(RosInput in, long stamp) {
    int height = in.int32();
    int width = in.int32();
    String model = in.string();
    double[] distortion = in.float64s(in.uint32());
    Mat3 intrinsics = in.matrix();
    Mat3 rectification = in.matrix();
    double[] projection = in.float64s(PROJECTION_VALUES);
    // A binning of zero means none.
    int binningX = Math.max(1, in.int32());
    int binningY = Math.max(1, in.int32());
    Readout readout = new Readout(in.int32(), in.int32(), binningX, binningY);
    return new CameraInfo(
        stamp, width, height, model, distortion, intrinsics, rectification, projection, readout);
  }

  static void write(CameraInfo info, RosOutput out) {
    out.uint32(info.height()).uint32(info.width()).string(info.distortionModel());
    out.uint32(info.distortion().length).float64s(info.distortion());
    out.matrix(info.intrinsics()).matrix(info.rectification()).float64s(info.projection());
    Readout readout = info.readout();
    out.uint32(readout.binningX()).uint32(readout.binningY());
    out.uint32(readout.left()).uint32(readout.top()).uint32(0).uint32(0).int8(0);
  }

  private static byte[] copy(ByteBuffer shared) {
    byte[] bytes = new byte[shared.remaining()];
    shared.get(bytes);
    return bytes;
  }
}
