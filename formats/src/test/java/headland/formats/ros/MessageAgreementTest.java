package headland.formats.ros;

import static headland.formats.ListedRecording.entriesOf;
import static org.assertj.core.api.Assertions.assertThat;

import headland.core.Warnings;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.testing.TestData;
import headland.core.time.TimeSpan;
import headland.formats.Recordings;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every value of every message, against what rosbags decodes from the same file. */
class MessageAgreementTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ros1/test1.bag",
        "ros1/tilt_laser.bag",
        "ros1/PointCloud2.bag",
        "ros1/tf_example.bag",
        "ros2/tf_example",
        "ros2/dds_message.bin",
        "mcap/test.mcap"
      })
  void publicRecordings(String name) {
    assertAgrees(TestData.path("bags/" + name));
  }

  @Test
  void publicRecordingInAZipFile() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(TestData.path("bags/ros2/my_ros2bag.zip"))) {
      for (String name : List.of("metadata.yaml", "my_ros2bag.db3")) {
        Files.copy(zip.getPath("my_ros2bag", name), folder.resolve(name));
      }
    }
    assertAgrees(folder);
  }

  @Test
  void everyTypeInEverySerialisation() {
    for (Path recording : Sample.writeRecordings(folder)) {
      assertThat(assertAgrees(recording)).hasSize(16);
    }
  }

  /** Raw packets are left out: rosbags makes no points of them. */
  private static Set<Topic> assertAgrees(Path path) {
    try (Recording recording = Recordings.open(List.of(path), new Warnings())) {
      Set<Topic> topics =
          recording.topics().stream()
              .filter(topic -> !topic.type().endsWith("PacketMsg"))
              .collect(Collectors.toSet());
      MessageValues.assertSame(
          entriesOf(recording, topics, TimeSpan.ALL), MessageValues.byRosbags(path));
      return topics;
    }
  }
}
