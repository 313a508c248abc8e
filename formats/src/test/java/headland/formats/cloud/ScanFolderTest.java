package headland.formats.cloud;

import static headland.formats.ListedRecording.entriesOf;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import headland.core.message.Scan;
import headland.core.recording.Recording;
import headland.core.testing.TestData;
import headland.formats.Recordings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScanFolderTest {
  private static final String PCD = "FIELDS x y z\nSIZE 4 4 4\nTYPE F F F\nPOINTS 1\nDATA ascii\n";

  @TempDir Path folder;

  /** The expected values come from NumPy, with liblzf for the compressed files. */
  @ParameterizedTest
  @CsvSource({
    "lidar/kitti-01/velodyne/000000.bin, 122829, -0.796197, -0.874768, -1.463108",
    "lidar/nclt-2013-01-10-keyframes/scans/0.pcd, 1934, -6.012720, 0.931647, 0.354166",
    "lidar/scan-pair/source.ply, 64685, 0.294852, -1.171729, -0.669274",
    "clouds/pcd/lamppost.pcd, 1771, -10.104161, 0.074005, -2.144749",
    "clouds/pcd/milk.pcd, 12575, 0.249621, -0.096577, -0.696799",
    "bags/ros2/nebula-vlp16/1673400472138016708.pcd, 14831, -1.077231, 0.370746, 0.384017"
  })
  void publicFilesHaveTheirKnownSizeAndCentre(String file, int size, double x, double y, double z)
      throws IOException {
    Path source = TestData.path(file);
    Files.copy(source, folder.resolve(source.getFileName()));
    Cloud points = scans().getFirst().points();
    Vec3 sum = Vec3.ZERO;
    for (int i = 0; i < points.size(); i++) {
      sum = sum.plus(points.point(i));
    }
    assertThat(points.size()).isEqualTo(size);
    assertThat(sum.times(1.0 / size).distanceTo(new Vec3(x, y, z))).isCloseTo(0, within(2e-6));
  }

  @Test
  void scansAreInNumericOrderAtTenHertz() throws IOException {
    List<String> names = List.of("9", "9.25", "9.5", "10", "100");
    for (String name : names.reversed()) {
      Files.writeString(
          folder.resolve("scan_" + name + (name.contains(".") ? ".PCD" : ".0.pcd")),
          PCD + name + " 0 0");
    }
    Files.writeString(folder.resolve("._scan_9.pcd"), "left by macOS");
    assertThat(scans())
        .extracting(scan -> scan.points().x()[0])
        .containsExactly(9f, 9.25f, 9.5f, 10f, 100f);
    assertThat(scans().getLast().time()).isEqualTo(400_000_000);
  }

  @Test
  void timesAboveTheScansAreExactAndMustMatchThem() throws IOException {
    Path scans = Files.createDirectory(folder.resolve("velodyne"));
    Files.writeString(scans.resolve("0.pcd"), PCD + "1 2 3");
    Files.writeString(scans.resolve("1.pcd"), PCD + "1 2 3");
    Path times = folder.resolve("times.txt");
    Files.writeString(times, "\uFEFFtime\r\n1700000000.000000001\r\n\r\n1.7000000001e9\r\n");
    assertThat(scans())
        .extracting(Scan::time)
        .containsExactly(1_700_000_000_000_000_001L, 1_700_000_000_100_000_000L);
    Files.writeString(times, "1\n2\n3\n");
    assertThatThrownBy(this::scans).hasMessageContainingAll("lists 3 times", "holds 2 scans");
    Files.writeString(times, "2\n1\n");
    assertThatThrownBy(this::scans).hasMessageContaining("does not advance");
  }

  @Test
  void textPcdHasPointTimesRepeatedFieldsAndMissingReturns() throws IOException {
    Files.writeString(
        folder.resolve("0.pcd"),
        """
        FIELDS x y z normal t
        SIZE 4 4 4 4 4
        TYPE F F F F U
        COUNT 1 1 1 2 1
        WIDTH 1
        HEIGHT 2
        DATA ascii
        1 2 3 7 7 0

        nan nan nan 7 7 50000000
        """
            .replace("\n", "\r\n"));
    Scan scan = scans().getFirst();
    assertThat(scan.points().size()).isOne();
    assertThat(scan.points().point(0)).isEqualTo(new Vec3(1, 2, 3));
    assertThat(scan.ages()).startsWith(0.05f);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ascii", "binary_little_endian", "binary_big_endian"})
  void plyIsReadInEachEncodingPastOtherElements(String format) throws IOException {
    Path file = folder.resolve("0.ply");
    Files.writeString(
        file,
        """
        ply
        format %s 1.0
        element camera 1
        property short focus
        element vertex 1
        property uchar intensity
        property double z
        property float x
        property float y
        element face 0
        property list uchar int vertex_indices
        end_header
        """
            .formatted(format));
    if (format.equals("ascii")) {
      Files.writeString(file, "5\n200 3.5 1.5 -2\n", APPEND);
    } else {
      ByteBuffer body =
          ByteBuffer.allocate(19).order(format.contains("big") ? BIG_ENDIAN : LITTLE_ENDIAN);
      body.putShort((short) 5).put((byte) 200).putDouble(3.5).putFloat(1.5f).putFloat(-2);
      Files.write(file, body.array(), APPEND);
    }
    Cloud points = scans().getFirst().points();
    assertThat(points.point(0)).isEqualTo(new Vec3(1.5, -2, 3.5));
    assertThat(points.intensity()).containsExactly(200);
  }

  @ParameterizedTest
  @CsvSource({
    "0.bin, seventeen bytes.., no whole number of KITTI points",
    "0.ply, solid cube, does not begin with 'ply'",
    "0.pcd, some other text, header is missing",
    "0.pcd, FIELDS x|SIZE 4|TYPE F|POINTS 2000000000|DATA binary|, claims 2000000000 points",
    "0.pcd, FIELDS x|SIZE 4|TYPE F|POINTS 9|DATA binary|abcd, too few for the 9 points",
    "0.pcd, FIELDS x|SIZE 4|TYPE F|POINTS 1|DATA binary_compressed|abcdabcd, ends before",
    "0.pcd, FIELDS x|SIZE 4|TYPE F|POINTS 1|DATA ascii|1, have no field y",
    "0.pcd, FIELDS x|SIZE 4|TYPE F|POINTS 1|DATA ascii|one, has the value 'one'"
  })
  void aBrokenFileIsNamedWithItsFault(String name, String content, String fault)
      throws IOException {
    Files.writeString(folder.resolve(name), content.replace('|', '\n'));
    assertThatThrownBy(this::scans)
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(name, fault);
  }

  private List<Scan> scans() {
    try (Recording recording = Recordings.open(List.of(folder), new Warnings())) {
      return entriesOf(recording).stream().map(entry -> (Scan) entry.message()).toList();
    }
  }
}
