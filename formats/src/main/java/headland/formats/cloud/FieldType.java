package headland.formats.cloud;

import java.nio.ByteBuffer;

/** How one number of a point is stored. */
public enum FieldType {
  INT8(1),
  UINT8(1),
  INT16(2),
  UINT16(2),
  INT32(4),
  UINT32(4),
  /** Also stands for unsigned values: no time in nanoseconds reaches the top bit. */
  INT64(8),
  FLOAT32(4),
  FLOAT64(8);

  private final int bytes;

  FieldType(int bytes) {
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }

  boolean isInteger() {
    return this != FLOAT32 && this != FLOAT64;
  }

  /** Copies {@code count} values that lie {@code stride} bytes apart into {@code values}. */
  void read(ByteBuffer data, int start, int stride, int count, double[] values) {
    // The types that drivers use for coordinates and times get loops without a branch.
    if (this == FLOAT32) {
      for (int i = 0, at = start; i < count; i++, at += stride) {
        values[i] = data.getFloat(at);
      }
    } else if (this == UINT32) {
      for (int i = 0, at = start; i < count; i++, at += stride) {
        values[i] = Integer.toUnsignedLong(data.getInt(at));
      }
    } else if (this == FLOAT64) {
      for (int i = 0, at = start; i < count; i++, at += stride) {
        values[i] = data.getDouble(at);
      }
    } else {
      for (int i = 0, at = start; i < count; i++, at += stride) {
        values[i] = read(data, at);
      }
    }
  }

  double read(ByteBuffer data, int at) {
    return switch (this) {
      case INT8 -> data.get(at);
      case UINT8 -> Byte.toUnsignedInt(data.get(at));
      case INT16 -> data.getShort(at);
      case UINT16 -> data.getChar(at);
      case INT32 -> data.getInt(at);
      case UINT32 -> Integer.toUnsignedLong(data.getInt(at));
      case INT64 -> (double) data.getLong(at);
      case FLOAT32 -> data.getFloat(at);
      case FLOAT64 -> data.getDouble(at);
    };
  }
}
