package headland.formats.cloud;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the vertices of a PLY file. Faces and other elements are passed over. */
final class PlyFile {
  private record Element(String name, long count, List<List<String>> properties) {
    PointColumns columns() {
      PointColumns columns = new PointColumns();
      for (List<String> property : properties) {
        columns.add(TextHeader.word(property, 2), type(TextHeader.word(property, 1)), 1);
      }
      return columns;
    }
  }

  private final List<Element> elements = new ArrayList<>();
  private String format = "";

  private PlyFile(ByteBuffer file) {
    if (!TextHeader.nextLine(file).getFirst().equalsIgnoreCase("ply")) {
      throw new MalformedException("it does not begin with 'ply'");
    }
    while (true) {
      List<String> line = TextHeader.nextLine(file);
      String keyword = line.getFirst().toLowerCase(Locale.ROOT);
      if (keyword.equals("end_header")) {
        return;
      } else if (keyword.equals("format")) {
        format = TextHeader.word(line, 1).toLowerCase(Locale.ROOT);
      } else if (keyword.equals("element")) {
        elements.add(
            new Element(TextHeader.word(line, 1), TextHeader.count(line, 2), new ArrayList<>()));
      } else if (keyword.equals("property") && !elements.isEmpty()) {
        elements.getLast().properties.add(line);
      }
    }
  }

  static PointTable parse(ByteBuffer file) {
    PlyFile ply = new PlyFile(file);
    for (Element element : ply.elements) {
      if (element.name.equalsIgnoreCase("vertex")) {
        return ply.vertices(
            element.columns(), PointTable.checkedCount(element.count), file.slice());
      }
      ply.skip(element, file);
    }
    throw new MalformedException("it has no vertex element");
  }

  private PointTable vertices(PointColumns columns, int count, ByteBuffer body) {
    return switch (format) {
      case "ascii" -> columns.fromText(body, count);
      case "binary_little_endian" -> columns.byPoint(body.order(LITTLE_ENDIAN), count);
      case "binary_big_endian" -> columns.byPoint(body.order(BIG_ENDIAN), count);
      default -> throw new MalformedException("it has the unknown format '" + format + "'");
    };
  }

  private void skip(Element element, ByteBuffer file) {
    if (format.equals("ascii")) {
      for (long i = 0; i < element.count; i++) {
        TextHeader.nextLine(file);
      }
    } else if (element.count > 0) {
      long bytes = element.count * element.columns().pointBytes();
      file.position((int) Math.min(file.position() + bytes, file.limit()));
    }
  }

  private static FieldType type(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "char", "int8" -> FieldType.INT8;
      case "uchar", "uint8" -> FieldType.UINT8;
      case "short", "int16" -> FieldType.INT16;
      case "ushort", "uint16" -> FieldType.UINT16;
      case "int", "int32" -> FieldType.INT32;
      case "uint", "uint32" -> FieldType.UINT32;
      case "int64", "uint64" -> FieldType.INT64;
      case "float", "float32" -> FieldType.FLOAT32;
      case "double", "float64" -> FieldType.FLOAT64;
      default ->
          throw new MalformedException(
              "a property of type " + name + " comes in or before its vertices");
    };
  }
}
