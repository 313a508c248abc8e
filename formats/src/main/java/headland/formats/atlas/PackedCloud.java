package headland.formats.atlas;

import headland.core.cloud.Cloud;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A cloud at eight bytes a point: columns of 16-bit steps across its bounds, and half floats. */
final class PackedCloud {
  static final int POINT_BYTES = 8;

  /** Each axis's least value and step. */
  static final int HEAD_BYTES = 24;

  private static final float STEPS = 65_535;
  private static final float LARGEST_HALF_FLOAT = 65_504;

  private PackedCloud() {}

  /** Takes finite points. */
  static ByteBuffer pack(Cloud cloud) {
    int size = cloud.size();
    ByteBuffer bytes =
        ByteBuffer.allocate(HEAD_BYTES + POINT_BYTES * size).order(ByteOrder.LITTLE_ENDIAN);
    short[] values = new short[4 * size];
    float[][] columns = {cloud.x(), cloud.y(), cloud.z()};
    for (int axis = 0; axis < 3; axis++) {
      float[] column = columns[axis];
      float low = size > 0 ? column[0] : 0;
      float high = low;
      for (int i = 0; i < size; i++) {
        low = Math.min(low, column[i]);
        high = Math.max(high, column[i]);
      }
      float step = Math.max((high - low) / STEPS, Float.MIN_NORMAL);
      bytes.putFloat(low).putFloat(step);
      quantise(column, size, low, 1 / step, values, axis * size);
    }
    for (int i = 0; i < size; i++) {
      values[3 * size + i] =
          Float.floatToFloat16(Math.min(cloud.intensity()[i], LARGEST_HALF_FLOAT));
    }
    bytes.asShortBuffer().put(values);
    return bytes.rewind();
  }

  static Cloud unpack(ByteBuffer bytes) {
    int size = (bytes.remaining() - HEAD_BYTES) / POINT_BYTES;
    short[] values = new short[4 * size];
    bytes.order(ByteOrder.LITTLE_ENDIAN).position(HEAD_BYTES).asShortBuffer().get(values);
    Cloud cloud = Cloud.allocate(size);
    float[][] columns = {cloud.x(), cloud.y(), cloud.z()};
    bytes.rewind();
    for (int axis = 0; axis < 3; axis++) {
      float low = bytes.getFloat();
      float step = bytes.getFloat();
      for (int i = 0; i < size; i++) {
        columns[axis][i] = low + step * Short.toUnsignedInt(values[axis * size + i]);
      }
    }
    for (int i = 0; i < size; i++) {
      cloud.intensity()[i] = Float.float16ToFloat(values[3 * size + i]);
    }
    return cloud;
  }

  private static void quantise(
      float[] column, int size, float low, float perStep, short[] values, int at) {
    for (int i = 0; i < size; i++) {
      values[at + i] = (short) Math.round((column[i] - low) * perStep);
    }
  }
}
