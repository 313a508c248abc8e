package headland.formats.geo;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.SortedMap;
import java.util.TreeMap;

/** The fields that describe one image of a little-endian TIFF. */
final class TiffDirectory {
  private static final int ENTRY_BYTES = 12;
  private static final short ASCII = 2;
  private static final short SHORT = 3;
  private static final short LONG = 4;
  private static final short DOUBLE = 12;

  private record Field(short type, int count, byte[] value) {}

  private final SortedMap<Integer, Field> fields = new TreeMap<>();

  TiffDirectory text(int tag, String text) {
    add(tag, ASCII, text.length() + 1, 1).put(text.getBytes(US_ASCII));
    return this;
  }

  TiffDirectory shorts(int tag, int... values) {
    ByteBuffer bytes = add(tag, SHORT, values.length, Short.BYTES);
    for (int value : values) {
      bytes.putShort((short) value);
    }
    return this;
  }

  /** TIFF's are unsigned and have 32 bits. */
  TiffDirectory longs(int tag, int... values) {
    add(tag, LONG, values.length, Integer.BYTES).asIntBuffer().put(values);
    return this;
  }

  TiffDirectory doubles(int tag, double... values) {
    add(tag, DOUBLE, values.length, Double.BYTES).asDoubleBuffer().put(values);
    return this;
  }

  /**
   * The entries, and after them the values that do not fit in theirs, to stand at {@code offset}.
   */
  ByteBuffer bytes(long offset) {
    int end = Short.BYTES + fields.size() * ENTRY_BYTES + Integer.BYTES;
    int values = fields.values().stream().mapToInt(field -> field.value.length).sum();
    ByteBuffer bytes = ByteBuffer.allocate(end + values).order(LITTLE_ENDIAN);
    bytes.putShort((short) fields.size());
    for (var entry : fields.entrySet()) {
      Field field = entry.getValue();
      bytes.putShort(entry.getKey().shortValue()).putShort(field.type).putInt(field.count);
      if (field.value.length == Integer.BYTES) {
        bytes.put(field.value);
      } else {
        bytes.putInt((int) (offset + end)).put(end, field.value);
        end += field.value.length;
      }
    }
    return bytes.slice(0, end);
  }

  /** Room for the value, padded to whole words. */
  private ByteBuffer add(int tag, short type, int count, int bytesEach) {
    byte[] value = new byte[Math.ceilDiv(count * bytesEach, Integer.BYTES) * Integer.BYTES];
    fields.put(tag, new Field(type, count, value));
    return ByteBuffer.wrap(value).order(LITTLE_ENDIAN);
  }
}
