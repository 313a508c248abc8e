package headland.formats.cloud;

import java.nio.ByteBuffer;

/**
 * Where one number of every point lies. A stride for each field lets tables stored by point and
 * tables stored by column be read alike.
 *
 * @param offset in bytes, of the first point's value
 * @param stride in bytes, from one point's value to the next
 */
public record PointField(String name, FieldType type, int offset, int stride) {
  void read(ByteBuffer data, int firstPoint, int count, double[] values) {
    type.read(data, offset + firstPoint * stride, stride, count, values);
  }

  double read(ByteBuffer data, int point) {
    return type.read(data, offset + point * stride);
  }
}
