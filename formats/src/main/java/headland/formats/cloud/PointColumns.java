package headland.formats.cloud;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;

/** The fields that a PCD or PLY header lists, and the three ways in which a body holds them. */
final class PointColumns {
  /** Room for the longest feature descriptors of PCL. */
  private static final int MAX_POINT_BYTES = 16_384;

  private record Column(String name, FieldType type, int repeats, int offset) {}

  private final List<Column> columns = new ArrayList<>();
  private int pointBytes;

  void add(String name, FieldType type, long repeats) {
    if (pointBytes + repeats * type.bytes() > MAX_POINT_BYTES) {
      throw new MalformedException("it claims over " + MAX_POINT_BYTES + " bytes a point");
    }
    columns.add(new Column(name, type, (int) repeats, pointBytes));
    pointBytes += (int) repeats * type.bytes();
  }

  int pointBytes() {
    return pointBytes;
  }

  /** A binary body that holds one whole point after another. */
  PointTable byPoint(ByteBuffer body, int count) {
    List<PointField> fields = new ArrayList<>();
    for (Column column : columns) {
      fields.add(new PointField(column.name, column.type, column.offset, pointBytes));
    }
    return new PointTable(body, count, fields);
  }

  /** A binary body that holds one whole field after another. */
  PointTable byColumn(ByteBuffer body, int count) {
    List<PointField> fields = new ArrayList<>();
    for (Column column : columns) {
      int stride = column.repeats * column.type.bytes();
      fields.add(new PointField(column.name, column.type, column.offset * count, stride));
    }
    return new PointTable(body, count, fields);
  }

  /** A text body, a point to a line. Its digits are all kept, whatever width is declared. */
  PointTable fromText(ByteBuffer body, int count) {
    long values = (long) count * columns.size();
    if (values > body.remaining()) {
      throw tooFew(count);
    }
    PointColumns wide = new PointColumns();
    for (Column column : columns) {
      wide.add(column.name, column.type.isInteger() ? FieldType.INT64 : FieldType.FLOAT64, 1);
    }
    ByteBuffer data = ByteBuffer.allocate(PointTable.checkedBytes(values * Double.BYTES));
    StringTokenizer lines = new StringTokenizer(ISO_8859_1.decode(body).toString(), "\r\n");
    for (int point = 0; point < count; ) {
      if (!lines.hasMoreTokens()) {
        throw tooFew(count);
      }
      StringTokenizer words = new StringTokenizer(lines.nextToken());
      if (words.hasMoreTokens()) {
        parsePoint(words, ++point, data);
      }
    }
    return wide.byPoint(data, count);
  }

  private void parsePoint(StringTokenizer words, int point, ByteBuffer data) {
    for (Column column : columns) {
      for (int repeat = 0; repeat < column.repeats; repeat++) {
        if (!words.hasMoreTokens()) {
          throw new MalformedException("point " + point + " has no value for " + column.name);
        }
        String word = words.nextToken();
        if (repeat == 0 && column.type.isInteger()) {
          data.putLong((long) number(word, point));
        } else if (repeat == 0) {
          data.putDouble(number(word, point));
        }
      }
    }
    if (words.hasMoreTokens()) {
      throw new MalformedException("point " + point + " has more values than the header lists");
    }
  }

  private static double number(String word, int point) {
    try {
      return Double.parseDouble(word);
    } catch (NumberFormatException e) {
      return switch (word.toLowerCase(Locale.ROOT)) {
        case "nan", "-nan", "inf", "-inf" -> Double.NaN;
        default -> throw new MalformedException("point " + point + " has the value '" + word + "'");
      };
    }
  }

  private static MalformedException tooFew(int count) {
    return new MalformedException("it ends before the " + count + " points it claims");
  }
}
