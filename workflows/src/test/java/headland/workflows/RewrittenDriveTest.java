package headland.workflows;

import static headland.formats.ListedRecording.entriesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import headland.core.Warnings;
import headland.core.geometry.Trajectory;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.Recording;
import headland.core.testing.TestData;
import headland.core.time.Nanos;
import headland.formats.Recordings;
import headland.formats.bag.BagRecorder;
import headland.mapping.evaluation.Evaluation;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One simulated drive, written again by Python's libraries in every way that users have them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RewrittenDriveTest {
  private static final long MICROSECOND = 1000;
  private static final PolytunnelSettings DRIVE =
      PolytunnelSettings.DEFAULT.withLidars(Lidars.VELODYNE).withLength(2).withMovingStart(true);

  private Path original;
  private Trajectory truth;
  private List<Entry> entries;
  private double ate;

  @BeforeAll
  void record(@TempDir Path folder) {
    TestData.python();
    original = folder.resolve("drive.bag");
    try (PolytunnelRecording drive = new PolytunnelRecording(DRIVE, 2)) {
      new BagRecorder(BagRecorder.Compression.NONE, Map.of()).write(drive, original);
      truth = drive.truth();
    }
    entries = read(original);
    ate = map(original, folder);
    assertThat(ate).isLessThan(0.05);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bag-bz2",
        "bag-lz4",
        "db3",
        "db3-bare",
        "db3-split",
        "db3-zstd-file",
        "db3-zstd-message",
        "mcap",
        "mcap-split",
        "mcap-zstd",
        "mcap-zstd-file",
        "mcap-zstd-message",
        "mcap-ros1",
        "mcap-ros1-lz4",
        "mcap-ros1-unchunked",
        "mcap-ros1-unindexed",
        "ouster",
        "velodyne",
        "db3+hesai",
        "mcap+robosense",
        "livox",
        "livox-custom",
        "db3+livox-custom"
      })
  void itDecodesAndMapsAsTheOriginal(String kind, @TempDir Path folder) {
    Path rewritten = folder.resolve("drive");
    TestData.runPython("../formats/src/test/python/rewrite.py", original, rewritten, kind);
    List<Entry> read = read(rewritten);
    assertThat(read).hasSameSizeAs(entries);
    for (int i = 0; i < read.size(); i++) {
      assertThat(read.get(i).recordTime()).isEqualTo(entries.get(i).recordTime());
      if (entries.get(i).message() instanceof Scan scan) {
        assertSame(scan, (Scan) read.get(i).message());
      } else {
        assertThat(read.get(i).message()).isEqualTo(entries.get(i).message());
      }
    }
    assertThat(map(rewritten, folder)).isCloseTo(ate, withinPercentage(10));
  }

  private static void assertSame(Scan expected, Scan actual) {
    assertThat(actual.time()).isCloseTo(expected.time(), within(MICROSECOND));
    assertThat(actual.points().size()).isEqualTo(expected.points().size());
    double metres = 0;
    long nanos = 0;
    for (int i = 0; i < expected.points().size(); i++) {
      metres = Math.max(metres, actual.points().point(i).distanceTo(expected.points().point(i)));
      nanos = Math.max(nanos, Math.abs(timeOf(actual, i) - timeOf(expected, i)));
    }
    assertThat(metres).isZero();
    assertThat(nanos).isLessThanOrEqualTo(MICROSECOND);
  }

  private static long timeOf(Scan scan, int point) {
    return scan.time() - Nanos.ofSeconds(scan.ages()[point]);
  }

  private static List<Entry> read(Path input) {
    Warnings warnings = new Warnings();
    try (Recording recording = Recordings.open(List.of(input), warnings)) {
      List<Entry> read = entriesOf(recording);
      assertThat(warnings.lines()).isEmpty();
      return read;
    }
  }

  private double map(Path input, Path folder) {
    MapResult result =
        new MapWorkflow(MapSettings.DEFAULT).run(List.of(input), folder.resolve("map"));
    return Evaluation.of(truth, result.trajectory()).ate().translation().rmse();
  }
}
