package headland.formats.ros;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.rig.Rig;
import headland.core.time.Nanos;
import headland.formats.MalformedException;
import java.nio.ByteBuffer;

/**
 * Reads the fields of one message in turn. Only this class knows the two serialisations: ROS 1's,
 * which is packed and little-endian, and ROS 2's CDR, which is aligned and in either byte order.
 */
public final class RosInput {
  /** The start of every sensor's message; the frame is without a leading slash. */
  public record Header(long stamp, String frame) {}

  /** CDR starts with a code for its kind, whose lowest bit means little-endian, and options. */
  private static final int ENCAPSULATION_BYTES = 4;

  private static final int PLAIN_CDR = 0x00;
  private static final int PLAIN_CDR2 = 0x06;

  private enum Dialect {
    ROS1(1),
    CDR(Long.BYTES),
    CDR2(Integer.BYTES);

    /** A number starts at a multiple of its size or of this, whichever is less. */
    final int alignment;

    Dialect(int alignment) {
      this.alignment = alignment;
    }
  }

  private final ByteBuffer bytes;
  private final Dialect dialect;

  /** Reads packed little-endian fields: a ROS 1 message, or a record of a bag or an MCAP file. */
  public RosInput(ByteBuffer bytes) {
    this(bytes.slice().order(LITTLE_ENDIAN), Dialect.ROS1);
  }

  private RosInput(ByteBuffer bytes, Dialect dialect) {
    this.bytes = bytes;
    this.dialect = dialect;
  }

  /** Reads a ROS 2 message, from its encapsulation header on. */
  public static RosInput cdr(ByteBuffer message) {
    ByteBuffer bytes = new RosInput(message).need(ENCAPSULATION_BYTES).order(BIG_ENDIAN);
    int kind = bytes.getChar(0);
    Dialect dialect =
        switch (kind & ~1) {
          case PLAIN_CDR -> Dialect.CDR;
          case PLAIN_CDR2 -> Dialect.CDR2;
          default -> throw new MalformedException("it is not plain CDR, but of the kind " + kind);
        };
    ByteBuffer body = bytes.position(ENCAPSULATION_BYTES).slice();
    return new RosInput(body.order((kind & 1) == 0 ? BIG_ENDIAN : LITTLE_ENDIAN), dialect);
  }

  /** Whether this is a ROS 2 message: a few types differ in their fields between the two. */
  public boolean isRos2() {
    return dialect != Dialect.ROS1;
  }

  /** Whether bytes are left. CDR may end in up to three bytes of padding. */
  public boolean hasMore() {
    return bytes.hasRemaining();
  }

  public byte int8() {
    return need(1).get();
  }

  public int uint8() {
    return Byte.toUnsignedInt(int8());
  }

  public short int16() {
    return aligned(Short.BYTES, 1).getShort();
  }

  public int uint16() {
    return Short.toUnsignedInt(int16());
  }

  public int int32() {
    return aligned(Integer.BYTES, 1).getInt();
  }

  public long uint32() {
    return Integer.toUnsignedLong(int32());
  }

  public long int64() {
    return aligned(Long.BYTES, 1).getLong();
  }

  public float float32() {
    return aligned(Float.BYTES, 1).getFloat();
  }

  public double float64() {
    return aligned(Double.BYTES, 1).getDouble();
  }

  /** Seconds and nanoseconds, as nanoseconds. The seconds are signed only in ROS 2. */
  public long time() {
    return (isRos2() ? int32() : uint32()) * Nanos.PER_SECOND + uint32();
  }

  /**
   * The length of a sequence of messages or strings, each of at least {@code leastBytes}: a length
   * for which there is no room is refused.
   */
  public int count(int leastBytes) {
    if (dialect == Dialect.CDR2) {
      uint32(); // The size in bytes, which only sequences of numbers go without.
    }
    long count = uint32();
    need(count * leastBytes);
    return (int) count;
  }

  /** {@code count} numbers of {@code size} bytes, in the message's byte order and not copied. */
  public ByteBuffer numbers(long count, int size) {
    int start = (count == 0 ? bytes : aligned(size, count)).position();
    int length = (int) count * size;
    return bytes.position(start + length).slice(start, length).order(bytes.order());
  }

  /** An array of bytes after its length, shared and not copied. */
  public ByteBuffer bytes() {
    return numbers(uint32(), 1);
  }

  /** All that is left, in the message's byte order and not copied. */
  public ByteBuffer rest() {
    return numbers(bytes.remaining(), 1);
  }

  /** A sequence of float32 after its length. */
  public float[] float32s() {
    ByteBuffer stored = numbers(uint32(), Float.BYTES);
    float[] values = new float[stored.remaining() / Float.BYTES];
    stored.asFloatBuffer().get(values);
    return values;
  }

  /** A sequence of int32 after its length. */
  public int[] int32s() {
    ByteBuffer stored = numbers(uint32(), Integer.BYTES);
    int[] values = new int[stored.remaining() / Integer.BYTES];
    stored.asIntBuffer().get(values);
    return values;
  }

  public double[] float64s(long count) {
    ByteBuffer stored = numbers(count, Double.BYTES);
    double[] values = new double[(int) count];
    stored.asDoubleBuffer().get(values);
    return values;
  }

  public void skipFloat64s(int count) {
    numbers(count, Double.BYTES);
  }

  public String string() {
    ByteBuffer text = bytes();
    boolean terminated = isRos2() && text.hasRemaining() && text.get(text.limit() - 1) == 0;
    return text(terminated ? text.limit(text.limit() - 1) : text);
  }

  /** The remaining bytes as UTF-8. */
  public static String text(ByteBuffer bytes) {
    byte[] text = new byte[bytes.remaining()];
    bytes.get(bytes.position(), text);
    return new String(text, UTF_8);
  }

  public String frame() {
    return Rig.frameName(string());
  }

  public Header header() {
    if (!isRos2()) {
      uint32(); // The sequence number.
    }
    return new Header(time(), frame());
  }

  public Vec3 vector() {
    return new Vec3(float64(), float64(), float64());
  }

  /** Three rows of three. */
  public Mat3 matrix() {
    return new Mat3(vector(), vector(), vector());
  }

  /** A Quaternion. The rotation is NaN if that was left at zero. */
  public Rotation rotation() {
    Vec3 axis = vector();
    return Rotation.fromQuaternion(float64(), axis.x(), axis.y(), axis.z());
  }

  /** A Pose or a Transform. */
  public Pose pose() {
    Vec3 translation = vector();
    return new Pose(rotation(), translation);
  }

  /** Steps over the padding before {@code count} numbers of {@code size} bytes. */
  private ByteBuffer aligned(int size, long count) {
    int padding = -bytes.position() & (Math.min(size, dialect.alignment) - 1);
    return need(padding + count * size).position(bytes.position() + padding);
  }

  private ByteBuffer need(long count) {
    if (count < 0 || count > bytes.remaining()) {
      throw new MalformedException(
          "a field claims " + count + " bytes where " + bytes.remaining() + " are left");
    }
    return bytes;
  }
}
