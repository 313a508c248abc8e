package headland.mapping.recognition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.cloud.Cloud;
import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.places.Keyframe;
import headland.core.places.Place;
import headland.core.places.Recogniser;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProtocolTest {
  private static final Criterion ANY_ROW = new Criterion(10, false);
  private static final Criterion SAME_ROW = new Criterion(10, true);

  /** 0 to 99 go up row 0, 100 to 199 down row 1 at 3 m beside it, 200 to 299 up row 0 at 0.5 m. */
  private static final List<Keyframe> DRIVE =
      IntStream.range(0, 300)
          .mapToObj(i ->
              i < 100
                  ? keyframe(i, i, 0, 0, 0)
                  : i < 200 ? keyframe(i, 199 - i, 3, Math.PI, 1) : keyframe(i, i - 200, 0.5, 0, 0))
          .toList();

  @Test
  void countsTheRevisitsThatTheGapAndTheRowRuleLeave() {
    Revisits inRow = Protocol.within(DRIVE, true).revisits();

    assertThat(List.of(inRow.frames(), inRow.rows(), inRow.queries(), inRow.loops()))
        .containsExactly(300, 2, 200, 100);
    assertThat(inRow.distances().max()).isCloseTo(0.5, within(1e-9));
    // Query i of the second pass is at 199 - i and sees up to i - 51: within 9 m along from 121 on.
    assertThat(Protocol.within(DRIVE, false).revisits().loops()).isEqualTo(100 + 79);
  }

  @Test
  void theNextRowIsRightOnlyWithoutTheRowRule() {
    // The third pass gets a far place, the one beside it in row 1 if that is visible, and its own.
    Scripted recogniser =
        new Scripted(i ->
            i < 200
                ? new int[0]
                : new int[] {(i + 50) % 100, i > 225 ? 399 - i : (i + 50) % 100, i - 200});
    Score score = Protocol.within(DRIVE, true).score(recogniser, _ -> {});

    assertThat(score.by(SAME_ROW).at(2)).isZero();
    assertThat(score.by(SAME_ROW).at(3)).isEqualTo(1);
    assertThat(score.by(ANY_ROW).at(1)).isZero();
    assertThat(score.by(ANY_ROW).at(2)).isEqualTo(74.0 / 179);
    assertThat(score.by(ANY_ROW).at(25)).isEqualTo(100.0 / 179);
  }

  @Test
  void asksOnlyAboutQueriesWithAMatchInOrderAndHidesTheGap() {
    Scripted recogniser = new Scripted(_ -> new int[0]);
    Score score = Protocol.within(DRIVE, false).score(recogniser, _ -> {});

    // 24 m along and 3 m across is within 25 m: 250 - 2i <= 24.
    assertThat(recogniser.trails.stream().map(trail -> number(trail.getLast())))
        .containsExactlyElementsOf(IntStream.range(113, 300).boxed().toList());
    assertThat(recogniser.trails.getFirst().stream().map(ProtocolTest::number))
        .containsExactly(111, 112, 113);
    assertThat(recogniser.hidden).containsOnly(50);
    assertThat(score.sameDirection().queries()).isEqualTo(100);
    assertThat(score.reversed().queries()).isEqualTo(79);
  }

  @Test
  void aDatabaseIsSearchedWholeFromAnotherWorld() {
    List<Keyframe> row = DRIVE.subList(0, 100);
    Scripted recogniser = new Scripted(i -> new int[] {Math.min(99, i + 7)});
    Score score = Protocol.across(row, row, true).score(recogniser, _ -> {});

    assertThat(score.by(SAME_ROW).ranks()).hasSize(100).containsOnly(1);
    assertThat(score.by(new Criterion(5, true)).at(1)).isEqualTo(0.06);
    Pose first = recogniser.trails.getLast().getFirst().scan().worldFromLidar();
    Pose last = recogniser.trails.getLast().getLast().scan().worldFromLidar();
    assertThat(last.translation().distanceTo(new Vec3(99, 0, 0))).isGreaterThan(100);
    assertThat(first.stepTo(last).translation().distanceTo(new Vec3(2, 0, 0))).isLessThan(1e-9);
  }

  private static Keyframe keyframe(int number, double x, double y, double yaw, int row) {
    Pose pose = new Pose(Rotation.fromRollPitchYaw(0, 0, yaw), new Vec3(x, y, 0));
    return new Keyframe(new Place(List.of(new View(number, pose, Cloud.allocate(0)))), pose, row);
  }

  private static int number(Place place) {
    return (int) place.scan().time();
  }

  private static final class Scripted implements Recogniser {
    private final IntFunction<int[]> answers;
    private final List<List<Place>> trails = new ArrayList<>();
    private final List<Integer> hidden = new ArrayList<>();
    private int remembered;

    Scripted(IntFunction<int[]> answers) {
      this.answers = answers;
    }

    @Override
    public String name() {
      return "scripted";
    }

    @Override
    public int scans() {
      return 3;
    }

    @Override
    public void remember(Place place) {
      assertThat(number(place)).isEqualTo(remembered);
      remembered++;
    }

    @Override
    public int[] recall(List<Place> trail, int count) {
      trails.add(trail);
      hidden.add(number(trail.getLast()) - remembered);
      return answers.apply(number(trail.getLast()));
    }
  }
}
