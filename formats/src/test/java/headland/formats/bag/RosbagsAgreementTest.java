package headland.formats.bag;

import static headland.formats.ListedRecording.entriesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import headland.core.Warnings;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.CameraInfo;
import headland.core.message.CameraInfo.Readout;
import headland.core.message.CompressedImage;
import headland.core.message.Message;
import headland.core.message.RawImage;
import headland.core.message.Scan;
import headland.core.message.Twist;
import headland.core.recording.Entry;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import headland.core.testing.TestData;
import headland.core.time.TimeSpan;
import headland.formats.ListedRecording;
import headland.formats.Recordings;
import headland.formats.bag.BagRecorder.Compression;
import headland.formats.ros.CloudLayout;
import headland.formats.ros.MessageValues;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RosbagsAgreementTest {
  @TempDir Path folder;

  @Test
  void everyVendorsLayoutGivesTheSameScan() {
    TestData.runPython("src/test/python/write_with_rosbags.py", folder);
    for (String bag : List.of("none.bag", "bz2.bag", "lz4.bag")) {
      Warnings warnings = new Warnings();
      try (Recording recording = Recordings.open(List.of(folder.resolve(bag)), warnings)) {
        assertThat(entriesOf(recording)).hasSize(13).allSatisfy(this::isTheWrittenSweep);
      }
      assertThat(warnings.lines())
          .hasSize(10)
          .allMatch(
              line -> line.matches(".*(_row_step has a wrong row_step|, which were dropped).*"));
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
    entries.addAll(camerasAndCommand(Drive.START + 4 * Drive.PERIOD));
    Path bag = folder.resolve("drive.bag");
    new BagRecorder(compression, Map.of("/points", layout))
        .write(new ListedRecording(rig, entries), bag);

    List<String[]> rosbags = MessageValues.byRosbags(bag);
    MessageValues.assertSame(entries, rosbags.subList(1, rosbags.size()));
    try (Recording recording = Recordings.open(List.of(bag), new Warnings())) {
      MessageValues.assertSame(
          entriesOf(recording, Set.copyOf(recording.topics()), TimeSpan.ALL), rosbags);
      List<Link> links = recording.rig().links();
      assertThat(links).extracting(Link::parent).containsExactly("base_link", "os_sensor");
      assertArrayEquals(pose.inverse().rows(), links.getLast().parentFromChild().rows(), 1e-12);
    }
  }

  private static List<Entry> camerasAndCommand(long time) {
    double[] twelve = DoubleStream.iterate(1, value -> value + 1).limit(12).toArray();
    Mat3 matrix = new Mat3(Vec3.of(twelve, 0), Vec3.of(twelve, 3), Vec3.of(twelve, 6));
    byte[] bytes = {1, 2, 3, 4, 5, 6};
    CameraInfo info =
        new CameraInfo(
            time,
            3,
            1,
            "plumb_bob",
            twelve,
            matrix,
            Mat3.IDENTITY,
            twelve,
            new Readout(4, 5, 2, 3));
    return List.of(
        entry(
            "/raw",
            Sensor.CAMERA,
            new RawImage(time, 3, 1, "mono16", ByteOrder.BIG_ENDIAN, 6, bytes)),
        entry("/compressed", Sensor.CAMERA, new CompressedImage(time, "jpeg", bytes)),
        entry("/camera_info", Sensor.CAMERA_INFO, info),
        entry("/cmd_vel", Sensor.TWIST, new Twist(time, Vec3.of(twelve, 0), Vec3.of(twelve, 3))));
  }

  private static Entry entry(String topic, Sensor sensor, Message message) {
    return new Entry(new Topic(topic, "", sensor, "camera", 1), message.time(), message);
  }
}
