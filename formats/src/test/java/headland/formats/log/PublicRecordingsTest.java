package headland.formats.log;

import static headland.formats.ListedRecording.entriesOf;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import headland.core.Warnings;
import headland.core.message.Scan;
import headland.core.recording.Recording;
import headland.core.testing.TestData;
import headland.formats.Recordings;
import headland.formats.ros.MessageLog;
import headland.formats.ros.MessageLog.Channel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublicRecordingsTest {
  private static final Comparator<RawMessage> ANY_ORDER =
      Comparator.comparingLong(RawMessage::time)
          .thenComparing(RawMessage::topic)
          .thenComparingLong(RawMessage::crc);

  @Test
  void everyBagAndRos2FolderReadsAsInRosbags() throws IOException {
    List<Path> inputs =
        find(".*\\.(bag|zip)|metadata.yaml").stream()
            .map(file -> file.endsWith("metadata.yaml") ? file.resolveSibling(".") : file)
            .toList();
    assertThat(inputs).hasSizeGreaterThanOrEqualTo(13);
    assertSame(inputs, RawMessage.by("rosbags", inputs));
  }

  @Test
  void everyMcapFileReadsAsInMcap() throws IOException {
    List<Path> inputs = find(".*\\.mcap");
    assertThat(inputs).hasSizeGreaterThanOrEqualTo(171 + 8);
    assertSame(inputs, RawMessage.by("mcap", inputs));
  }

  @Test
  void aMessageSavedAloneIsARecordingOfOneScan() {
    Path file = TestData.path("bags/ros2/dds_message.bin");
    try (Recording recording = Recordings.open(List.of(file), new Warnings())) {
      assertThat(entriesOf(recording))
          .singleElement()
          .matches(entry -> entry.message() instanceof Scan scan && scan.hasPointTimes());
    }
  }

  private static void assertSame(List<Path> inputs, List<List<RawMessage>> expected) {
    assertThat(expected).hasSameSizeAs(inputs);
    for (int i = 0; i < inputs.size(); i++) {
      Path input = inputs.get(i);
      Warnings warnings = new Warnings();
      try (MessageLog log = RawMessage.open(input, 2, warnings)) {
        List<RawMessage> read = RawMessage.allIn(log);
        assertThat(read).isSortedAccordingTo(Comparator.comparingLong(RawMessage::time));
        assertThat(read.stream().sorted(ANY_ORDER).toList())
            .as("%s", input)
            .isEqualTo(expected.get(i).stream().sorted(ANY_ORDER).toList());
        assertThat(
                log.channels().stream()
                    .collect(toMap(Channel::topic, Channel::messages, Long::sum)))
            .as("%s", input)
            .isEqualTo(read.stream().collect(groupingBy(RawMessage::topic, counting())));
      }
      // These are out of order on purpose.
      boolean shuffled = input.toString().contains("TenMessages");
      assertThat(warnings.lines()).as("%s", input).hasSize(shuffled ? 1 : 0);
      Recordings.open(List.of(input), warnings).close();
    }
  }

  private static List<Path> find(String pattern) throws IOException {
    try (Stream<Path> files = Files.walk(TestData.path("bags"))) {
      return files.filter(file -> file.getFileName().toString().matches(pattern)).sorted().toList();
    }
  }
}
