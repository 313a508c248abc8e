package headland.formats.cloud;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headland.core.geometry.Vec3;
import headland.formats.FileWindow;
import headland.formats.MalformedException;
import java.nio.ByteBuffer;

/**
 * What the header of a LAS or LAZ file, of version 1.0 to 1.4, says of its points.
 *
 * @param start the byte at which they begin
 * @param hasTrailer whether waveforms or extended records follow them
 * @param scale and {@code offset} take the stored integers to coordinates
 */
record LasHeader(
    int format,
    boolean compressed,
    int pointBytes,
    long count,
    long start,
    boolean hasTrailer,
    Vec3 scale,
    Vec3 offset) {
  private static final String MAGIC = "LASF";
  private static final int OLD_BYTES = 227;
  private static final int VERSION_4_BYTES = 375;
  static final int RECORD_HEADER_BYTES = 54;
  private static final int INTERNAL_WAVEFORMS = 1 << 1;

  /** By point format, without any extra bytes. */
  private static final int[] LEAST_POINT_BYTES = {20, 28, 26, 34, 57, 63, 30, 36, 38, 59, 67};

  private static final int FIRST_EXTENDED_FORMAT = 6;

  static LasHeader read(FileWindow file) {
    ByteBuffer header = file.upTo(0, VERSION_4_BYTES);
    if (header.limit() < OLD_BYTES || !text(header, 0, 4).equals(MAGIC)) {
      throw new MalformedException("it does not begin with a LAS header");
    }
    int format = header.get(104) & 0x3f;
    int pointBytes = header.getChar(105);
    if (format >= LEAST_POINT_BYTES.length || pointBytes < LEAST_POINT_BYTES[format]) {
      throw new MalformedException(
          "LAS has no point format " + format + " of " + pointBytes + " bytes");
    }
    long count = Integer.toUnsignedLong(header.getInt(107));
    boolean isVersion4 =
        header.get(25) >= 4 && Math.min(header.limit(), header.getChar(94)) >= VERSION_4_BYTES;
    count = isVersion4 && header.getLong(247) != 0 ? header.getLong(247) : count;
    boolean hasWaveforms = header.get(25) >= 3 && (header.get(6) & INTERNAL_WAVEFORMS) != 0;
    boolean hasTrailer = hasWaveforms || (isVersion4 && header.getInt(243) != 0);
    long start = Integer.toUnsignedLong(header.getInt(96));
    Vec3 scale = vector(header, 131);
    Vec3 offset = vector(header, 155);
    if (count < 0 || start < OLD_BYTES || start > file.size()) {
      throw new MalformedException("its header does not tell where its points are");
    } else if (!scale.times(Integer.MIN_VALUE).plus(offset).isFinite()
        || scale.x() * scale.y() * scale.z() == 0) {
      throw new MalformedException("its scale or offset is unusable");
    }
    return new LasHeader(
        format, (header.get(104) & 0xc0) != 0, pointBytes, count, start, hasTrailer, scale, offset);
  }

  /** The content of the variable-length record with this user and number. */
  static ByteBuffer record(FileWindow file, String user, int number) {
    ByteBuffer header = file.upTo(0, OLD_BYTES);
    long end = Math.min(file.size(), Integer.toUnsignedLong(header.getInt(96)));
    for (long at = header.getChar(94); at + RECORD_HEADER_BYTES <= end; ) {
      ByteBuffer head = file.upTo(at, RECORD_HEADER_BYTES);
      int length = head.getChar(20);
      if (head.getChar(18) == number && text(head, 2, 16).startsWith(user)) {
        return file.upTo(at + RECORD_HEADER_BYTES, length);
      }
      at += RECORD_HEADER_BYTES + length;
    }
    throw new MalformedException("it lacks the record '" + user + "'");
  }

  /** Whether the point format is one of those that LAS 1.4 added. */
  boolean isExtended() {
    return format >= FIRST_EXTENDED_FORMAT;
  }

  boolean hasTimes() {
    return format != 0 && format != 2;
  }

  /** In the older formats, the top three bits of a class are flags. */
  int classMask() {
    return isExtended() ? 0xff : 0x1f;
  }

  private static Vec3 vector(ByteBuffer header, int at) {
    return new Vec3(header.getDouble(at), header.getDouble(at + 8), header.getDouble(at + 16));
  }

  private static String text(ByteBuffer bytes, int at, int length) {
    return ISO_8859_1.decode(bytes.slice(at, length)).toString();
  }
}
