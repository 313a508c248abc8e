package headland.formats.cloud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.Warnings;
import headland.core.geometry.Vec3;
import headland.core.message.Scan;
import headland.core.testing.TestData;
import headland.formats.Opened;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Real sweeps whose point times are known, and are withheld. */
class SpinTest {
  private static final long PERIOD = 100_000_000;

  @Test
  void aRealSweepLiesOnItsConesUntilItIsDeskewedAtASlowWalk() {
    Scan raw = puckSweep();
    assertThat(BeamCones.hold(table(raw, raw.points()::point), 1)).isTrue();
    IntFunction<Vec3> deskewed =
        i -> raw.points().point(i).minus(Vec3.X.times(0.3 * raw.ages()[i]));
    assertThat(BeamCones.hold(table(raw, deskewed), 1)).isFalse();
  }

  @Test
  void azimuthsGiveTheFiringTimesOfAListToAMillisecond() {
    Scan raw = puckSweep();
    Scan timed = decode(table(raw, raw.points()::point), 1, false);
    assertThat(timed.time()).isZero();
    float lastReturn = raw.ages()[raw.points().size() - 1];
    for (int i = 0; i < raw.points().size(); i++) {
      assertThat(timed.ages()[i]).isCloseTo(raw.ages()[i] - lastReturn, within(1e-3f));
    }
  }

  @Test
  void aListSortedByBeamIsLeftUntimed() {
    Scan raw = puckSweep();
    List<Vec3> sorted =
        IntStream.range(0, raw.points().size())
            .mapToObj(raw.points()::point)
            .sorted(Comparator.comparingDouble(SpinTest::ring))
            .toList();
    assertThat(decode(table(raw, sorted::get), 1, false).hasPointTimes()).isFalse();
  }

  @Test
  void aGridIsTimedByColumnPastItsEmptyCells() {
    ByteBuffer cells = ByteBuffer.allocate(8 * 16);
    List.of(0, 3, 5).forEach(cell -> cells.putFloat(16 * cell, 1));
    Scan scan = decode(columns().byPoint(cells, 8), 2, true);
    assertThat(scan.time()).isEqualTo(PERIOD);
    assertThat(scan.ages()).containsExactly(0.075f, 0, 0.05f);
  }

  private static Scan puckSweep() {
    return Opened.of(TestData.path("lidar/apple-orchard-vlp16/velodyne_data_20frames_sample.pcap"))
        .all(Scan.class)
        .get(2);
  }

  private static Scan decode(PointTable table, int rows, boolean stampIsStart) {
    return new ScanDecoder("", () -> Optional.of(new Spin(PERIOD, stampIsStart)), new Warnings())
        .decode(table, 0, rows);
  }

  private static PointTable table(Scan raw, IntFunction<Vec3> points) {
    ByteBuffer data = ByteBuffer.allocate(16 * raw.points().size());
    for (int i = 0; i < raw.points().size(); i++) {
      Vec3 point = points.apply(i);
      data.putFloat((float) point.x()).putFloat((float) point.y()).putFloat((float) point.z());
      data.putFloat((float) ring(raw.points().point(i)));
    }
    return columns().byPoint(data, raw.points().size());
  }

  private static PointColumns columns() {
    PointColumns columns = new PointColumns();
    List.of("x", "y", "z", "ring").forEach(name -> columns.add(name, FieldType.FLOAT32, 1));
    return columns;
  }

  private static double ring(Vec3 point) {
    return Math.rint((Math.toDegrees(Math.asin(point.z() / point.norm())) + 15) / 2);
  }
}
