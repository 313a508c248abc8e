package headland.formats.bag;

import static headland.formats.ListedRecording.entriesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.Recording;
import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import headland.core.testing.TestData;
import headland.formats.ListedRecording;
import headland.formats.Recordings;
import headland.formats.bag.BagRecorder.Compression;
import headland.formats.ros.CloudLayout;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosbagsAgreementTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"test1.bag", "tilt_laser.bag", "PointCloud2.bag"})
  void publicBagsDecodeAsInRosbags(String name) {
    Path bag = TestData.path("bags/ros1/" + name);
    try (Recording recording = Recordings.open(List.of(bag), new Warnings())) {
      MessageValues.assertSame(entriesOf(recording), MessageValues.byRosbags(bag));
    }
  }

  @Test
  void everyVendorsLayoutGivesTheSameScan() {
    TestData.runPython("src/test/python/write_with_rosbags.py", folder);
    for (String bag : List.of("none.bag", "bz2.bag", "lz4.bag")) {
      Warnings warnings = new Warnings();
      try (Recording recording = Recordings.open(List.of(folder.resolve(bag)), warnings)) {
        assertThat(entriesOf(recording)).hasSize(13).allSatisfy(this::isTheWrittenSweep);
      }
      assertThat(warnings.lines()).isEmpty();
    }
  }

  private void isTheWrittenSweep(Entry entry) {
    Scan scan = (Scan) entry.message();
    assertEquals("lidar", entry.topic().frame());
    assertThat(scan.time() - (1_700_000_000_123_456_000L + 3999 * 25_000)).isBetween(-500L, 500L);
    assertEquals(3600, scan.points().size());
    for (int kept = 0; kept < 3600; kept++) {
      int i = kept + kept / 9;
      assertEquals(
          new Vec3(1 + i / 8.0, -i / 16.0, i % 16 - 0.5),
          scan.points().point(kept).plus(Vec3.ZERO));
      assertEquals((float) (i % 200), scan.points().intensity()[kept]);
      assertEquals((3999 - i) * 25e-6, scan.ages()[kept], 5e-7);
    }
  }

  @ParameterizedTest
  @EnumSource
  void rosbagsReadsWhatWasRecorded(Compression compression) {
    CloudLayout layout = compression == Compression.LZ4 ? CloudLayout.OS0_64 : CloudLayout.VLP_16;
    Pose pose = new Pose(Rotation.fromRollPitchYaw(0.1, 0.2, 0.3), new Vec3(1, 2, 3));
    // As a calibration gives it: os_sensor has two parents, which TF forbids.
    Rig rig =
        new Rig(
            List.of(
                new Link("imu_link", "os_sensor", pose), new Link("base_link", "os_sensor", pose)));
    List<Entry> entries = Drive.rounds(0, 4, layout);
    Path bag = folder.resolve("drive.bag");
    new BagRecorder(compression, Map.of("/points", layout))
        .write(new ListedRecording(rig, entries), bag);

    List<String[]> rosbags = MessageValues.byRosbags(bag);
    MessageValues.assertSame(entries, rosbags);
    assertThat(rosbags.get(0)).startsWith("tf", "base_link", "os_sensor");
    assertThat(rosbags.get(1)).startsWith("tf", "os_sensor", "imu_link");
    assertArrayEquals(
        MessageValues.of(pose.inverse()), MessageValues.numbers(rosbags.get(1)), 1e-12);
    try (Recording recording = Recordings.open(List.of(bag), new Warnings())) {
      MessageValues.assertSame(entriesOf(recording), rosbags);
    }
  }
}
