package headland.formats.log;

import headland.core.Warnings;
import headland.core.testing.TestData;
import headland.core.time.TimeSpan;
import headland.formats.MessageLogs;
import headland.formats.ros.MessageLog;
import headland.formats.ros.MessageLog.Cursor;
import headland.formats.ros.MessageLog.Serialised;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** What tells one stored message from another, as Headland or a Python oracle reads it. */
public record RawMessage(String topic, String type, long time, int length, long crc) {
  /** Those of a file or a folder, in Headland's order. */
  public static List<RawMessage> allIn(Path input, Warnings warnings) {
    try (MessageLog log = open(input, 1, warnings)) {
      return allIn(log);
    }
  }

  public static MessageLog open(Path input, int threads, Warnings warnings) {
    List<Path> files = Files.isDirectory(input) ? MessageLogs.in(input, warnings) : List.of(input);
    return MessageLogs.open(files, threads, warnings);
  }

  public static List<RawMessage> allIn(MessageLog log) {
    List<RawMessage> messages = new ArrayList<>();
    Cursor cursor = log.read(Set.copyOf(log.channels()), TimeSpan.ALL);
    for (Serialised next; (next = cursor.next()) != null; ) {
      CRC32 crc = new CRC32();
      crc.update(next.bytes().duplicate());
      String type = next.channel().plainType();
      int length = next.bytes().remaining();
      messages.add(
          new RawMessage(next.channel().topic(), type, next.recordTime(), length, crc.getValue()));
    }
    return messages;
  }

  /** For each input, the messages that {@code oracle} finds: "rosbags" or "mcap". */
  public static List<List<RawMessage>> by(String oracle, List<Path> inputs) {
    Stream<Object> command = Stream.of("src/test/python/list_messages.py", oracle);
    List<List<RawMessage>> all = new ArrayList<>();
    for (String line :
        TestData.runPython(Stream.concat(command, inputs.stream()).toArray()).lines().toList()) {
      if (line.isEmpty()) {
        all.add(new ArrayList<>());
      } else {
        all.getLast().add(parse(line.split("\t", -1)));
      }
    }
    return all;
  }

  private static RawMessage parse(String[] cells) {
    return new RawMessage(
        cells[0],
        cells[1],
        Long.parseLong(cells[2]),
        Integer.parseInt(cells[3]),
        Long.parseLong(cells[4]));
  }
}
