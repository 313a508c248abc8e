package headland.formats.cloud;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Optional;

/** Encodes LAS 1.4 with point format 6, as the ASPRS specification (revision 15) lays it out. */
final class LasEncoder implements PointEncoder {
  private static final int HEADER_BYTES = 375;
  private static final int POINT_BYTES = 30;
  private static final int INTENSITY_AT = 12;
  private static final byte POINT_FORMAT = 6;
  private static final double STEPS_PER_METRE = 1000;

  /** Format 6 requires the flag that says a coordinate system, if given, is in WKT. */
  private static final short WKT_FLAG = 1 << 4;

  private static final short WKT_RECORD = 2112;
  private static final short FIRST_OF_ONE_RETURN = 0x11;
  private static final int FULL_INTENSITY = 65_535;

  /** The scales on which sensors give intensity: a fraction, a byte, or 16 bits. */
  private static final float[] INTENSITY_RANGES = {1, 255, FULL_INTENSITY};

  private final byte[] crsRecord;
  private final Vec3 offset;
  private final int[] least = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
  private final int[] greatest = {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};
  private int range;

  LasEncoder(Vec3 firstPoint, Optional<String> wkt) {
    crsRecord = wkt.map(LasEncoder::crsRecord).orElse(new byte[0]);
    offset =
        new Vec3(Math.rint(firstPoint.x()), Math.rint(firstPoint.y()), Math.rint(firstPoint.z()));
  }

  /** The creation date stays zero, so that the same points give the same bytes. */
  @Override
  public ByteBuffer header(long count) {
    ByteBuffer header = ByteBuffer.allocate(pointsAt()).order(LITTLE_ENDIAN);
    header.put(0, "LASF".getBytes(US_ASCII)).putShort(6, WKT_FLAG);
    header.put(24, (byte) 1).put(25, (byte) 4);
    header.put(26, "OTHER".getBytes(US_ASCII)).put(58, "Headland".getBytes(US_ASCII));
    header.putShort(94, (short) HEADER_BYTES).putInt(96, pointsAt());
    header.putInt(100, crsRecord.length > 0 ? 1 : 0).put(HEADER_BYTES, crsRecord);
    header.put(104, POINT_FORMAT).putShort(105, (short) POINT_BYTES);
    for (int axis = 0; axis < 3; axis++) {
      header.putDouble(131 + 8 * axis, 1 / STEPS_PER_METRE);
      header.putDouble(155 + 8 * axis, offset.get(axis));
      if (count > 0) {
        header.putDouble(179 + 16 * axis, offset.get(axis) + greatest[axis] / STEPS_PER_METRE);
        header.putDouble(187 + 16 * axis, offset.get(axis) + least[axis] / STEPS_PER_METRE);
      }
    }
    int allPointsAt = 247;
    int firstReturnsAt = 255;
    return header.putLong(allPointsAt, count).putLong(firstReturnsAt, count);
  }

  @Override
  public int pointBytes() {
    return POINT_BYTES;
  }

  /** LAS wants intensity stretched to 16 bits; the sensor's scale shows only as points arrive. */
  @Override
  public void prepare(Cloud points, FileChannel file) throws IOException {
    int before = range;
    for (int i = 0; i < points.size() && range < INTENSITY_RANGES.length - 1; ) {
      if (points.intensity()[i] > INTENSITY_RANGES[range]) {
        range++;
      } else {
        i++;
      }
    }
    if (range != before) {
      rescale(file, INTENSITY_RANGES[before] / INTENSITY_RANGES[range]);
    }
  }

  @Override
  public void encode(Cloud points, int start, int end, Vec3 origin, ByteBuffer out) {
    encodeAxis(0, points.x(), start, end, origin, out);
    encodeAxis(1, points.y(), start, end, origin, out);
    encodeAxis(2, points.z(), start, end, origin, out);
    float gain = FULL_INTENSITY / INTENSITY_RANGES[range];
    // The rest of each record stays zero, as the buffer came.
    for (int i = start, at = INTENSITY_AT; i < end; i++, at += POINT_BYTES) {
      int intensity = Math.clamp((int) (points.intensity()[i] * gain + 0.5f), 0, FULL_INTENSITY);
      out.putInt(at, intensity | FIRST_OF_ONE_RETURN << Short.SIZE);
    }
    out.position((end - start) * POINT_BYTES);
  }

  private void encodeAxis(
      int axis, float[] values, int start, int end, Vec3 origin, ByteBuffer out) {
    double shift = origin.get(axis) - offset.get(axis);
    int low = least[axis];
    int high = greatest[axis];
    for (int i = start, at = axis * Integer.BYTES; i < end; i++, at += POINT_BYTES) {
      double steps = Math.rint((values[i] + shift) * STEPS_PER_METRE);
      if (!(Math.abs(steps) < Integer.MAX_VALUE)) {
        throw new IllegalArgumentException("A point is not within 2,000 km of the first");
      }
      out.putInt(at, (int) steps);
      low = Math.min(low, (int) steps);
      high = Math.max(high, (int) steps);
    }
    least[axis] = low;
    greatest[axis] = high;
  }

  private int pointsAt() {
    return HEADER_BYTES + crsRecord.length;
  }

  /** The variable-length record that holds the text, which a zero ends. */
  private static byte[] crsRecord(String wkt) {
    byte[] text = (wkt + '\0').getBytes(UTF_8);
    ByteBuffer record =
        ByteBuffer.allocate(LasHeader.RECORD_HEADER_BYTES + text.length).order(LITTLE_ENDIAN);
    record.put(2, "LASF_Projection".getBytes(US_ASCII)).putShort(18, WKT_RECORD);
    record.putShort(20, (short) text.length).put(22, "OGC WKT".getBytes(US_ASCII));
    return record.put(LasHeader.RECORD_HEADER_BYTES, text).array();
  }

  private void rescale(FileChannel file, float factor) throws IOException {
    ByteBuffer records = ByteBuffer.allocate(POINT_BYTES << 13).order(LITTLE_ENDIAN);
    for (long start = pointsAt(); start < file.size(); start += records.limit()) {
      records.clear();
      while (records.hasRemaining() && file.read(records, start + records.position()) >= 0) {}
      records.flip();
      for (int at = INTENSITY_AT; at < records.limit(); at += POINT_BYTES) {
        records.putChar(at, (char) Math.round(records.getChar(at) * factor));
      }
      CloudWriter.writeFully(file.position(start), records);
    }
  }
}
