package headland.mapping.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import headland.core.InputException;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EvaluationTest {
  private final Trajectory rows = Drives.sample(Drives::rows, 0, 0.1, 1000);
  private final Trajectory line = Drives.sample(Drives::line, 0, 0.125, 801);

  @ParameterizedTest
  @EnumSource(names = {"SE3", "SIM3", "ORIGIN"})
  void undoesAChangeOfWorldEvenOnAStraightLineOrAtRest(Alignment alignment) {
    Trajectory still = Drives.sample(_ -> Pose.IDENTITY, 0, 1, 5);
    for (Trajectory truth :
        new Trajectory[] {rows, line, alignment == Alignment.SIM3 ? rows : still}) {
      PoseErrors ate = evaluate(truth, truth.map(Drives.ELSEWHERE::times), alignment).ate();

      assertThat(ate.translation().max()).isLessThan(1e-7);
      assertThat(ate.rotation().max()).isLessThan(1e-4);
    }
  }

  @Test
  void yawAlignmentUndoesAHeadingButNotATilt() {
    Pose turned = new Pose(Rotation.fromRollPitchYaw(0, 0, 2), new Vec3(3, 4, 5));
    Pose tilted = new Pose(Rotation.fromRollPitchYaw(0, 0.01, 0), Vec3.ZERO);

    assertThat(evaluate(line, line.map(turned::times), Alignment.YAW).ate().translation().max())
        .isLessThan(1e-9);
    assertThat(evaluate(line, line.map(tilted::times), Alignment.YAW).ate().translation().max())
        .isCloseTo(0.5, within(1e-4));
  }

  @Test
  void withoutAlignmentAShiftIsTheWholeError() {
    Pose shift = new Pose(Rotation.IDENTITY, new Vec3(3, 4, 0));

    assertThat(evaluate(rows, rows.map(shift::times), Alignment.NONE).ate().translation().rmse())
        .isCloseTo(5, within(1e-9));
  }

  @Test
  void aScaleErrorOfOnePercentIsAnRpeOfOnePercentAndSim3RemovesIt() {
    Trajectory longer = line.map(new Similarity(1.01, Pose.IDENTITY)::apply);
    Evaluation rigid =
        Evaluation.of(
            line,
            longer,
            new EvaluationSettings(Association.NEAREST, Alignment.SE3, 10, Segments.REFERENCE));
    Evaluation scaled = evaluate(line, longer, Alignment.SIM3);

    assertThat(rigid.rpe().translation().count()).isEqualTo(10);
    assertThat(rigid.rpePercent()).isCloseTo(1, within(1e-9));
    assertThat(scaled.referenceFromEstimate().scale()).isCloseTo(1 / 1.01, within(1e-12));
    assertThat(scaled.rpePercent()).isLessThan(1e-9);
  }

  @Test
  void neverAlignsByAReflection() {
    Trajectory helix =
        Drives.sample(
            t -> new Pose(Rotation.IDENTITY, new Vec3(Math.cos(t), Math.sin(t), t / 5)),
            0,
            0.1,
            200);
    Trajectory mirrored = helix.map(new Similarity(-1, Pose.IDENTITY)::apply);

    assertThat(Evaluation.of(helix, mirrored).ate().translation().rmse()).isGreaterThan(0.5);
  }

  @Test
  void interpolatesWhicheverTrajectoryIsDenser() {
    Trajectory slow = Drives.sample(Drives::rows, 0.537, 1, 90);

    for (Evaluation evaluation :
        new Evaluation[] {Evaluation.of(rows, slow), Evaluation.of(slow, rows)}) {
      assertThat(evaluation.pairs().size()).isEqualTo(90);
      assertThat(evaluation.ate().translation().max()).isLessThan(0.002);
    }
  }

  @Test
  void inventsNoPosesInAGapAndCountsItAgainstCoverage() {
    Trajectory gapped =
        new Trajectory(
            rows.poses().stream()
                .filter(p -> Math.abs(Nanos.toSeconds(p.time()) - 40) > 9.95)
                .toList());

    assertThat(Evaluation.of(gapped, rows).pairs().size()).isEqualTo(801);
    assertThat(Evaluation.of(gapped, rows).coverage()).isCloseTo(1, within(1e-9));
    assertThat(Evaluation.of(rows, gapped).coverage()).isCloseTo(0.8, within(0.001));
  }

  @Test
  void givesBothTimeRangesWhenTheyDoNotOverlap() {
    assertThatThrownBy(() -> Evaluation.of(rows, Drives.sample(Drives::line, 500, 1, 11)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("0.000 to 99.900", "500.000 to 510.000");
  }

  private static Evaluation evaluate(Trajectory truth, Trajectory estimate, Alignment alignment) {
    return Evaluation.of(truth, estimate, EvaluationSettings.DEFAULT.withAlignment(alignment));
  }
}
