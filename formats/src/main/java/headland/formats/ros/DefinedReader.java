package headland.formats.ros;

import headland.formats.MalformedException;
import headland.formats.ros.Definition.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads one small message by its definition, as nested maps, lists, strings and doubles. It is for
 * types whose fields differ from one robot to the next, and far too slow for clouds.
 */
final class DefinedReader {
  /** Room for a thousand tags with their covariances. */
  private static final int MAX_VALUES = 100_000;

  /** Three times the deepest of the standard types. */
  private static final int MAX_DEPTH = 20;

  private final Definition definition;
  private final RosInput in;
  private int values;

  private DefinedReader(Definition definition, RosInput in) {
    this.definition = definition;
    this.in = in;
  }

  /** The message's fields by name. A header is read as a {@link RosInput.Header}. */
  static Map<String, Object> read(Definition definition, RosInput in) {
    Map<String, Object> message = new DefinedReader(definition, in).fields(definition.type(), 0);
    if (in.rest().remaining() >= (in.isRos2() ? Integer.BYTES : 1)) {
      throw new MalformedException("it is longer than its definition says");
    }
    return message;
  }

  private Map<String, Object> fields(String type, int depth) {
    List<Field> fields = definition.types().get(type);
    if (fields == null || depth > MAX_DEPTH) {
      throw new MalformedException("its definition does not say what a " + type + " holds");
    }
    Map<String, Object> read = new LinkedHashMap<>();
    for (Field field : fields) {
      boolean single = field.length() == Field.SINGLE;
      read.put(field.name(), single ? value(field.type(), depth) : list(field, depth));
    }
    return read;
  }

  private List<Object> list(Field field, int depth) {
    boolean numbers = !field.type().contains("/") && !field.type().equals("string");
    long length = field.length();
    if (length == Field.SEQUENCE) {
      length = numbers ? in.uint32() : in.count(1);
    }
    count();
    List<Object> list = new ArrayList<>();
    while (list.size() < length) {
      list.add(value(field.type(), depth));
    }
    return list;
  }

  private Object value(String type, int depth) {
    count();
    return switch (type) {
      case "bool", "uint8", "char", "byte" -> (double) in.uint8();
      case "int8" -> (double) in.int8();
      case "int16" -> (double) in.int16();
      case "uint16" -> (double) in.uint16();
      case "int32" -> (double) in.int32();
      case "uint32" -> (double) in.uint32();
      case "int64", "uint64" -> (double) in.int64();
      case "float32" -> (double) in.float32();
      case "float64" -> in.float64();
      case "string" -> in.string();
      case "time", "duration", "builtin_interfaces/Time", "builtin_interfaces/Duration" ->
          in.time();
      case Definition.HEADER -> in.header();
      default -> fields(type, depth + 1);
    };
  }

  private void count() {
    if (++values > MAX_VALUES) {
      throw new MalformedException("it holds over " + MAX_VALUES + " values");
    }
  }
}
