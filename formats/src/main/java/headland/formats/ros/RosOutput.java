package headland.formats.ros;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Serialises fields as ROS 1 does, into a buffer that grows and can be used again. */
public final class RosOutput {
  private ByteBuffer buffer = ByteBuffer.allocate(64).order(LITTLE_ENDIAN);

  public int size() {
    return buffer.position();
  }

  /** What has been written, shared and not copied. */
  public ByteBuffer written() {
    return buffer.slice(0, size());
  }

  public RosOutput clear() {
    buffer.clear();
    return this;
  }

  public RosOutput int8(int value) {
    room(1).put((byte) value);
    return this;
  }

  public RosOutput uint32(long value) {
    room(Integer.BYTES).putInt((int) value);
    return this;
  }

  public RosOutput int64(long value) {
    room(Long.BYTES).putLong(value);
    return this;
  }

  public RosOutput time(long nanos) {
    if (nanos < 0 || nanos / Nanos.PER_SECOND >= 1L << Integer.SIZE) {
      throw new IllegalArgumentException("ROS 1 cannot hold the time " + Nanos.format(nanos));
    }
    return uint32(nanos / Nanos.PER_SECOND).uint32(nanos % Nanos.PER_SECOND);
  }

  /** The remaining bytes, without a length. */
  public RosOutput raw(ByteBuffer bytes) {
    room(bytes.remaining()).put(bytes.duplicate());
    return this;
  }

  /** The remaining bytes, after their length. */
  public RosOutput bytes(ByteBuffer bytes) {
    return uint32(bytes.remaining()).raw(bytes);
  }

  /** Appends {@code count} zeros, and returns them to be filled in before the next write. */
  ByteBuffer zeros(int count) {
    int start = room(count).position();
    Arrays.fill(buffer.array(), start, start + count, (byte) 0);
    return buffer.position(start + count).slice(start, count).order(LITTLE_ENDIAN);
  }

  RosOutput uint16(int value) {
    room(Character.BYTES).putChar((char) value);
    return this;
  }

  RosOutput float64(double value) {
    room(Double.BYTES).putDouble(value);
    return this;
  }

  /** The values, without a length. */
  RosOutput float64s(double[] values) {
    zeros(values.length * Double.BYTES).asDoubleBuffer().put(values);
    return this;
  }

  RosOutput zeroFloat64s(int count) {
    zeros(count * Double.BYTES);
    return this;
  }

  RosOutput string(String text) {
    return bytes(ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  RosOutput header(long sequence, long stamp, String frame) {
    return uint32(sequence).time(stamp).string(frame);
  }

  RosOutput vector(Vec3 vector) {
    return float64(vector.x()).float64(vector.y()).float64(vector.z());
  }

  RosOutput matrix(Mat3 matrix) {
    return vector(matrix.row0()).vector(matrix.row1()).vector(matrix.row2());
  }

  RosOutput rotation(Rotation q) {
    return float64(q.x()).float64(q.y()).float64(q.z()).float64(q.w());
  }

  RosOutput pose(Pose pose) {
    return vector(pose.translation()).rotation(pose.rotation());
  }

  private ByteBuffer room(int count) {
    if (buffer.remaining() < count) {
      int capacity = Math.max(2 * buffer.capacity(), Math.addExact(size(), count));
      buffer = ByteBuffer.allocate(capacity).order(LITTLE_ENDIAN).put(buffer.flip());
    }
    return buffer;
  }
}
