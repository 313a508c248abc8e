package headland.formats.mcap;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.testing.TestData;
import headland.formats.log.ByteSource;
import headland.formats.log.Piece;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;

/** MCAP's own test files, each beside a JSON list of the records that a reader must find. */
class ConformanceTest {
  @Test
  void everyFileGivesItsExpectedRecords() throws IOException, ReflectiveOperationException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(TestData.path("bags/mcap/conformance"))) {
      files = all.filter(file -> file.toString().endsWith(".mcap")).toList();
    }
    assertThat(files).hasSize(171);
    for (Path file : files) {
      Path json = Path.of(file.toString().replaceFirst("mcap$", "json"));
      Map<String, Object> expected = new Yaml().load(Files.readString(json));
      byte[] bytes = Files.readAllBytes(file);
      int magic = McapFraming.MAGIC.length();
      ByteBuffer records = ByteBuffer.wrap(bytes).slice(magic, bytes.length - 2 * magic);
      assertThat(recordsIn(records)).as("%s", file).isEqualTo(expected.get("records"));
    }
  }

  /** Chunks are replaced by their contents, and message indexes left out. */
  private static List<Object> recordsIn(ByteBuffer bytes) throws ReflectiveOperationException {
    ByteSource source = new ByteSource.Memory(bytes);
    List<Object> records = new ArrayList<>();
    for (long at = 0; at < source.size(); at = Envelope.at(source, at).end()) {
      Piece piece = new McapFraming().pieceAt(source, at);
      McapRecord record = Envelope.at(source, at).parse(source);
      if (piece instanceof Piece.Packed chunk) {
        records.addAll(recordsIn(source.read(chunk.start(), chunk.length())));
      } else if (record != null) {
        Map<String, Object> fields = fieldsOf(record);
        if (piece instanceof Piece.Message message) {
          fields.put("data", asJson(source.read(message.start(), message.end() - message.start())));
        }
        List<List<Object>> pairs =
            fields.entrySet().stream().map(e -> List.of(e.getKey(), e.getValue())).toList();
        records.add(Map.of("type", record.getClass().getSimpleName(), "fields", pairs));
      }
    }
    return records;
  }

  private static Map<String, Object> fieldsOf(McapRecord record)
      throws ReflectiveOperationException {
    Map<String, Object> fields = new TreeMap<>();
    for (RecordComponent field : record.getClass().getRecordComponents()) {
      String name = field.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
      fields.put(name, asJson(field.getAccessor().invoke(record)));
    }
    return fields;
  }

  /** The files spell every number as text. */
  private static Object asJson(Object value) {
    if (value instanceof ByteBuffer bytes) {
      return IntStream.range(0, bytes.limit()).mapToObj(i -> "" + (bytes.get(i) & 0xff)).toList();
    } else if (value instanceof Map<?, ?> map) {
      Map<String, String> texts = new TreeMap<>();
      map.forEach((key, entry) -> texts.put(key.toString(), entry.toString()));
      return texts;
    }
    return value.toString();
  }
}
