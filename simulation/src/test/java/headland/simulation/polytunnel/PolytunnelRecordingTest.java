package headland.simulation.polytunnel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import headland.core.InputException;
import headland.core.geometry.Pose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PolytunnelRecordingTest {
  private static final PolytunnelSettings SHORT =
      PolytunnelSettings.DEFAULT.withLidars(Lidars.BOTH).withLength(1).withMovingStart(true);

  @Test
  void topicsAndSpanDescribeWhatIsRead() {
    Recording recording = new PolytunnelRecording(SHORT);
    List<Entry> entries = read(recording, recording.topics(), TimeSpan.ALL);

    assertThat(entries).extracting(Entry::recordTime).isSorted();
    assertThat(entries).allMatch(entry -> entry.recordTime() > entry.message().time());
    assertThat(recording.span())
        .isEqualTo(new TimeSpan(entries.getFirst().recordTime(), entries.getLast().recordTime()));
    assertThat(recording.topics()).hasSize(5);
    for (Topic topic : recording.topics()) {
      assertThat(entries.stream().filter(entry -> entry.topic().equals(topic)).count())
          .isEqualTo(topic.messages());
      assertThat(recording.rig().frames()).contains(topic.frame());
    }
  }

  @Test
  void messagesDependOnNeitherThreadsNorWindowNorOtherTopics() {
    Recording whole = new PolytunnelRecording(SHORT);
    long start = whole.span().start();
    TimeSpan window = new TimeSpan(start + Nanos.ofSeconds(0.6), start + Nanos.ofSeconds(1.5));
    List<Entry> all = read(whole, whole.topics(), new TimeSpan(start, window.end()));

    Recording threaded = new PolytunnelRecording(SHORT, 3);
    for (Topic topic : whole.topics()) {
      assertThat(read(threaded, List.of(topic), window).stream().map(entry -> content(entry)))
          .isNotEmpty()
          .isEqualTo(
              all.stream()
                  .filter(
                      entry -> entry.topic().equals(topic) && window.contains(entry.recordTime()))
                  .map(entry -> content(entry))
                  .toList());
    }
  }

  @ParameterizedTest
  @EnumSource
  void theLongRouteHasItsLengthAndKeepsClearOfTheRows(Crop crop) {
    PolytunnelRecording recording =
        new PolytunnelRecording(PolytunnelSettings.DEFAULT.withCrop(crop).withLength(1500));
    Pose siteFromWorld = recording.site().worldFromSite().inverse();
    Trajectory truth = recording.truth().map(siteFromWorld::times);

    assertThat(truth.distances()[truth.size() - 1]).isCloseTo(1500, withinPercentage(1));
    assertThat(1500 / truth.span().seconds()).isBetween(0.9, 1.2);
    assertThat(recording.topics().getFirst().messages() / (10 * truth.span().seconds()))
        .as("share of scans that are not dropped")
        .isBetween(0.98, 0.998);
    double nearest = Double.MAX_VALUE;
    for (int i = 0; i < truth.size(); i++) {
      Vec3 place = truth.pose(i).translation();
      for (int row = 0; row < crop.rowsPerTunnel(); row++) {
        if (place.x() > 0 && place.x() < crop.tunnelLength()) {
          double y = Math.IEEEremainder(place.y(), Farm.TUNNEL_PITCH);
          nearest = Math.min(nearest, Math.abs(y - crop.rowOffset(row)));
        }
      }
    }
    assertThat(nearest).isGreaterThan(0.45);
  }

  @Test
  void lapsRetraceTheSameGround() {
    Trajectory once = new PolytunnelRecording(SHORT.withLength(30)).truth();
    Trajectory often = new PolytunnelRecording(SHORT.withLength(30).withLaps(4)).truth();
    Vec3 start = once.pose(0).translation();

    assertThat(often.distances()[often.size() - 1]).isCloseTo(120, withinPercentage(3));
    assertThat(often.poses()).allMatch(at -> at.pose().translation().distanceTo(start) < 30.5);
    assertThat(often.pose(often.size() - 1).translation().distanceTo(start)).isLessThan(0.3);
  }

  @Test
  void raspberryLeavesHideInSummerWhatIsSeenInWinter() {
    assertThat(farShare(Season.FEBRUARY)).isGreaterThan(3 * farShare(Season.AUGUST));
  }

  @Test
  void theSeedChoosesTheFarmAndTheSeasonDoesNot() {
    PolytunnelRecording june = new PolytunnelRecording(SHORT);

    assertThat(new PolytunnelRecording(SHORT.withSeason(Season.APRIL)).site())
        .isEqualTo(june.site());
    assertThat(new PolytunnelRecording(SHORT.withSeed(2)).site()).isNotEqualTo(june.site());
  }

  @Test
  void theDeclaredRigAndTheImuClockAreSlightlyWrong() {
    PolytunnelRecording recording = new PolytunnelRecording(SHORT);
    Pose declared = recording.rig().find("imu_link", "os_sensor").orElseThrow();
    Pose error = declared.times(recording.trueRig().find("os_sensor", "imu_link").orElseThrow());

    assertThat(Math.toDegrees(error.rotation().angle())).isBetween(0.02, 1.0);
    assertThat(error.translation().norm()).isBetween(0.001, 0.025);
    assertThat(Math.abs(recording.imuClockOffset())).isBetween(0.003, 0.010);
  }

  @Test
  void impossibleRoutesAreRefused() {
    for (double length : new double[] {0, -5, Double.NaN, 1e9}) {
      assertThatThrownBy(() -> SHORT.withLength(length)).isInstanceOf(InputException.class);
    }
    assertThatThrownBy(() -> SHORT.withLaps(0)).hasMessageContaining("one or more laps");
  }

  /** The share of points, in a scan from inside a tunnel, that lie beyond the nearest rows. */
  private static double farShare(Season season) {
    Recording recording =
        new PolytunnelRecording(SHORT.withCrop(Crop.RASPBERRY).withSeason(season).withLength(40));
    long time = recording.span().start() + Nanos.ofSeconds(25);
    TimeSpan window = new TimeSpan(time, time + Nanos.ofSeconds(0.6));
    Scan scan = (Scan) read(recording, recording.topics().subList(0, 1), window).get(0).message();
    return IntStream.range(0, scan.points().size())
        .map(i -> Math.abs(scan.points().y()[i]) > 2.5 && scan.points().z()[i] < 1 ? 1 : 0)
        .average()
        .orElseThrow();
  }

  private static List<Object> content(Entry entry) {
    if (entry.message() instanceof Scan(long time, var points, float[] ages)) {
      Object[] columns = {points.x(), points.y(), points.z(), points.intensity(), ages};
      return List.of(entry.recordTime(), time, Arrays.deepHashCode(columns));
    }
    return List.of(entry);
  }

  private static List<Entry> read(Recording recording, Collection<Topic> topics, TimeSpan window) {
    List<Entry> entries = new ArrayList<>();
    try (EntryReader reader = recording.read(Set.copyOf(topics), window)) {
      for (Entry entry; (entry = reader.next()) != null; ) {
        entries.add(entry);
      }
    }
    return entries;
  }
}
