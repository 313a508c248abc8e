package headland.formats.cloud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import headland.core.Warnings;
import headland.core.geometry.Vec3;
import headland.core.message.Scan;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScanDecoderTest {
  private static final long STAMP = 1_700_000_000_000_000_000L;

  private final Warnings warnings = new Warnings();
  private final ScanDecoder decoder = new ScanDecoder("/points", warnings);

  @Test
  void equalTimesGiveAnUntimedScanAndAWarning() {
    Scan scan = decoder.decode(table(1, 0, 0, 0.5, 2, 0, 0, 0.5), STAMP);
    assertThat(scan.hasPointTimes()).isFalse();
    assertThat(scan.time()).isEqualTo(STAMP);
    assertThat(warnings.lines()).singleElement().asString().contains("all have the same time");
  }

  @Test
  void theZeroTimesOfMissingReturnsDoNotStretchADatedSweep() {
    Scan scan = decoder.decode(table(1, 0, 0, 1.7e9, 0, 0, 0, 0, 2, 0, 0, 1.7e9 + 0.125), STAMP);
    assertThat(scan.time()).isEqualTo(STAMP + 125_000_000);
    assertThat(scan.ages()).startsWith(0.125f, 0);
    assertThat(warnings.lines()).singleElement().asString().contains("points at zero");
  }

  @Test
  void zerosAreTheEmptyCellsOfAGridButNotANumberIsAlwaysReported() {
    decoder.decode(table(1, 0, 0, 0, 0, 0, 0, 0.05, 2, 0, 0, 0.1), STAMP, 3);
    assertThat(warnings.lines()).isEmpty();
    decoder.decode(table(1, 0, 0, 0, Double.NaN, 0, 0, 0.05, 2, 0, 0, 0.1), STAMP, 3);
    assertThat(warnings.lines()).singleElement().asString().contains("NaN or infinite");
  }

  @Test
  void datedPointsAreKnownAsSuchJustAfterTheClocksZero() {
    Scan scan = decoder.decode(table(1, 0, 0, 0.5, 2, 0, 0, 0.6), 500_000_000);
    assertThat(scan.time()).isEqualTo(600_000_000);
  }

  @Test
  void millisecondsAreRecognisedAndReported() {
    Scan scan = decoder.decode(table(1, 0, 0, 0, 2, 0, 0, 100), STAMP);
    assertThat(scan.time()).isEqualTo(STAMP + 100_000_000);
    assertThat(warnings.lines()).singleElement().asString().contains("read as milliseconds");
  }

  @Test
  void pointsOnAnotherClockKeepTheirSpacingOnTheStampsClock() {
    Scan scan = decoder.decode(table(1, 0, 0, 3000, 2, 0, 0, 3000.125), STAMP);
    assertThat(scan.time()).isEqualTo(STAMP + 125_000_000);
    assertThat(warnings.lines()).singleElement().asString().contains("another clock");
  }

  @Test
  void timesThatFitNoSweepAreNotUsed() {
    assertThat(decoder.decode(table(1, 0, 0, 0, 2, 0, 0, 1e15), STAMP).hasPointTimes()).isFalse();
    assertThat(warnings.lines()).singleElement().asString().contains("fit no sweep");
  }

  @Test
  void aSweepWithoutReturnsStillEndsAtItsLastPoint() {
    Scan scan = decoder.decode(table(0, 0, 0, 0.025, Double.NaN, 1, 1, 0.1), STAMP);
    assertThat(scan.points().size()).isZero();
    assertThat(scan.time()).isEqualTo(STAMP + 100_000_000);
  }

  @Test
  void georeferencedScansKeepTheirMillimetresAboutOneReportedOrigin() {
    decoder.decode(table(0, 0, 0, 0, 276_726.2, 4_685_961.4, 272.8, 0), STAMP);
    Vec3 point =
        decoder.decode(table(276_826.563, 4_685_961.482, 272.809, 0), STAMP).points().point(0);
    assertThat(point.distanceTo(new Vec3(100.563, 0.482, -0.191))).isCloseTo(0, within(1e-5));
    assertThat(warnings.lines()).anyMatch(line -> line.contains("(276726, 4685961, 273)"));
    assertThatThrownBy(() -> decoder.decode(table(1, 1, 1, 0), STAMP))
        .hasMessageContaining("16 km");
  }

  /** Float64 points: x, y, z and time for each. */
  private static PointTable table(double... values) {
    ByteBuffer data = ByteBuffer.allocate(values.length * Double.BYTES);
    data.asDoubleBuffer().put(values);
    List<String> names = List.of("X", "Y", "Z", "Time");
    return new PointTable(
        data,
        values.length / 4,
        IntStream.range(0, 4)
            .mapToObj(i -> new PointField(names.get(i), FieldType.FLOAT64, 8 * i, 32))
            .toList());
  }
}
