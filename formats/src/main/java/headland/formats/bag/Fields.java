package headland.formats.bag;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.formats.MalformedException;
import headland.formats.ros.RosInput;
import headland.formats.ros.RosOutput;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;

/** The {@code name=value} list that is a record's header, and a connection's description. */
final class Fields {
  private final Map<String, ByteBuffer> values = new LinkedHashMap<>();

  /** Copies the bytes. */
  static Fields parse(ByteBuffer bytes) {
    Fields fields = new Fields();
    ByteBuffer copy = ByteBuffer.allocate(bytes.remaining()).put(bytes).flip();
    for (RosInput in = new RosInput(copy); in.hasMore(); ) {
      ByteBuffer field = in.bytes();
      int equals = 0;
      while (equals < field.limit() && field.get(equals) != '=') {
        equals++;
      }
      if (equals == field.limit()) {
        throw new MalformedException("a record's header is corrupt");
      }
      fields.values.put(RosInput.text(field.slice(0, equals)), field.position(equals + 1));
    }
    return fields;
  }

  static Fields of(Op op) {
    return new Fields().with("op", new RosOutput().int8(op.code()).written());
  }

  Fields with(String name, ByteBuffer value) {
    values.put(name, value);
    return this;
  }

  Fields withText(String name, String value) {
    return with(name, ByteBuffer.wrap(value.getBytes(UTF_8)));
  }

  Fields withUint32(String name, long value) {
    return with(name, new RosOutput().uint32(value).written());
  }

  Fields withInt64(String name, long value) {
    return with(name, new RosOutput().int64(value).written());
  }

  Fields withTime(String name, long nanos) {
    return with(name, new RosOutput().time(nanos).written());
  }

  ByteBuffer serialise() {
    RosOutput out = new RosOutput();
    for (Map.Entry<String, ByteBuffer> field : values.entrySet()) {
      ByteBuffer name = ByteBuffer.wrap((field.getKey() + "=").getBytes(UTF_8));
      out.uint32(name.remaining() + field.getValue().remaining()).raw(name).raw(field.getValue());
    }
    return out.written();
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  RosInput get(String name) {
    return new RosInput(value(name));
  }

  String text(String name) {
    return RosInput.text(value(name));
  }

  private ByteBuffer value(String name) {
    ByteBuffer value = values.get(name);
    if (value == null) {
      throw new MalformedException("a record has no field '" + name + "'");
    }
    return value;
  }
}
