package headland.formats.ros;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.rig.Rig;
import headland.core.time.Nanos;
import headland.formats.MalformedException;
import java.nio.ByteBuffer;

/** Reads the fields of one message in turn. Only this class knows the ROS 1 serialisation. */
public final class RosInput {
  /** The start of every sensor's message; the frame is without a leading slash. */
  record Header(long stamp, String frame) {}

  private final ByteBuffer bytes;

  public RosInput(ByteBuffer bytes) {
    this.bytes = bytes.slice().order(LITTLE_ENDIAN);
  }

  public boolean hasMore() {
    return bytes.hasRemaining();
  }

  public long uint32() {
    return Integer.toUnsignedLong(need(Integer.BYTES).getInt());
  }

  public long int64() {
    return need(Long.BYTES).getLong();
  }

  /** Seconds and nanoseconds, as nanoseconds. */
  public long time() {
    return uint32() * Nanos.PER_SECOND + uint32();
  }

  /** An array of bytes after its length, shared and not copied. */
  public ByteBuffer bytes() {
    long length = uint32();
    int start = need(length).position();
    return bytes.position(start + (int) length).slice(start, (int) length);
  }

  public byte int8() {
    return need(1).get();
  }

  int uint16() {
    return need(Character.BYTES).getChar();
  }

  double float64() {
    return need(Double.BYTES).getDouble();
  }

  void skipFloat64s(int count) {
    need((long) count * Double.BYTES).position(bytes.position() + count * Double.BYTES);
  }

  String string() {
    return text(bytes());
  }

  /** The remaining bytes as UTF-8. */
  public static String text(ByteBuffer bytes) {
    byte[] text = new byte[bytes.remaining()];
    bytes.get(bytes.position(), text);
    return new String(text, UTF_8);
  }

  String frame() {
    return Rig.frameName(string());
  }

  Header header() {
    uint32(); // The sequence number.
    return new Header(time(), frame());
  }

  Vec3 vector() {
    return new Vec3(float64(), float64(), float64());
  }

  /** A Pose or a Transform. The rotation is NaN if the quaternion was left at zero. */
  Pose pose() {
    Vec3 translation = vector();
    Vec3 axis = vector();
    return new Pose(Rotation.fromQuaternion(float64(), axis.x(), axis.y(), axis.z()), translation);
  }

  private ByteBuffer need(long count) {
    if (count > bytes.remaining()) {
      throw new MalformedException(
          "a field claims " + count + " bytes where " + bytes.remaining() + " are left");
    }
    return bytes;
  }
}
