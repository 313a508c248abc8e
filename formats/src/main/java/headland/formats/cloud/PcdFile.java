package headland.formats.cloud;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the Point Cloud Library's format. */
final class PcdFile {
  private final Map<String, List<String>> header = new HashMap<>();

  private PcdFile(ByteBuffer file) {
    while (!header.containsKey("DATA")) {
      List<String> line = TextHeader.nextLine(file);
      header.put(line.getFirst().toUpperCase(Locale.ROOT), line);
    }
  }

  static PointTable parse(ByteBuffer file) {
    PcdFile pcd = new PcdFile(file);
    PointColumns columns = pcd.columns();
    int count = pcd.count();
    ByteBuffer body = file.slice().order(LITTLE_ENDIAN);
    String encoding = TextHeader.word(pcd.line("DATA"), 1);
    return switch (encoding.toLowerCase(Locale.ROOT)) {
      case "ascii" -> columns.fromText(body, count);
      case "binary" -> columns.byPoint(body, count);
      case "binary_compressed" ->
          columns.byColumn(inflate(body, (long) count * columns.pointBytes()), count);
      default -> throw new MalformedException("its DATA is of the unknown kind " + encoding);
    };
  }

  /** POINTS is trusted first: writers that append to a cloud leave WIDTH and HEIGHT at zero. */
  private int count() {
    return PointTable.checkedCount(
        header.containsKey("POINTS")
            ? TextHeader.count(line("POINTS"), 1)
            : TextHeader.count(line("WIDTH"), 1) * TextHeader.count(line("HEIGHT"), 1));
  }

  private PointColumns columns() {
    PointColumns columns = new PointColumns();
    List<String> names = line("FIELDS");
    for (int i = 1; i < names.size(); i++) {
      FieldType type = type(TextHeader.word(line("TYPE"), i) + TextHeader.word(line("SIZE"), i));
      long repeats = header.containsKey("COUNT") ? TextHeader.count(line("COUNT"), i) : 1;
      columns.add(names.get(i), type, repeats);
    }
    return columns;
  }

  private List<String> line(String key) {
    List<String> line = header.get(key);
    if (line == null) {
      throw new MalformedException("its header has no " + key + " line");
    }
    return line;
  }

  private static FieldType type(String code) {
    return switch (code.toUpperCase(Locale.ROOT)) {
      case "I1" -> FieldType.INT8;
      case "U1" -> FieldType.UINT8;
      case "I2" -> FieldType.INT16;
      case "U2" -> FieldType.UINT16;
      case "I4" -> FieldType.INT32;
      case "U4" -> FieldType.UINT32;
      case "I8", "U8" -> FieldType.INT64;
      case "F4" -> FieldType.FLOAT32;
      case "F8" -> FieldType.FLOAT64;
      default -> throw new MalformedException("it has a field of the unknown type " + code);
    };
  }

  private static ByteBuffer inflate(ByteBuffer body, long expectedBytes) {
    if (expectedBytes == 0) {
      return body;
    }
    int sizesBytes = 2 * Integer.BYTES;
    if (body.limit() < sizesBytes
        || Integer.toUnsignedLong(body.getInt(0)) > body.limit() - sizesBytes) {
      throw new MalformedException("it ends before its compressed points do");
    }
    if (body.getInt(Integer.BYTES) != expectedBytes) {
      throw new MalformedException("its compressed points are not the size that its header gives");
    }
    byte[] packed = new byte[body.getInt(0)];
    body.get(sizesBytes, packed);
    return ByteBuffer.wrap(Lzf.inflate(packed, PointTable.checkedBytes(expectedBytes)))
        .order(LITTLE_ENDIAN);
  }
}
