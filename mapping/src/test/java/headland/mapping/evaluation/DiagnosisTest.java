package headland.mapping.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosisTest {
  private final Trajectory rows = Drives.sample(Drives::rows, 0, 0.1, 1700);

  @ParameterizedTest
  @ValueSource(ints = {800, 1700})
  void findsTheLevelPartOfALeverArmUnderDrift(int poses) {
    Trajectory truth = Drives.sample(Drives::rows, 0, 0.1, poses);
    Pose baseFromLidar = new Pose(Rotation.IDENTITY, new Vec3(0.4, -0.15, 0.9));
    Trajectory ofBase = Drives.drifting(truth, 1, 0.2).map(Drives.ELSEWHERE::times);
    Trajectory ofLidar = ofBase.map(pose -> pose.times(baseFromLidar));

    LeverArm found = LeverArm.find(Evaluation.of(truth, ofLidar)).orElseThrow();

    assertThat(found.arm().distanceTo(new Vec3(0.4, -0.15, 0))).isLessThan(0.04);
    assertThat(found.ateWithout())
        .isCloseTo(Evaluation.of(truth, ofBase).ate().translation().rmse(), within(0.02));
  }

  @ParameterizedTest
  @ValueSource(ints = {300, 450, 800, 1700})
  void doesNotMistakeDriftForALeverArmOrForOtherAxes(int poses) {
    Trajectory truth = Drives.sample(Drives::rows, 0, 0.1, poses);
    for (int seed = 0; seed < 100; seed++) {
      Trajectory estimate = Drives.drifting(truth, seed, 0.5 + seed % 5);
      Diagnosis diagnosis = Diagnosis.of(Evaluation.of(truth, estimate));

      assertThat(diagnosis.leverArm()).as("seed %d", seed).isEmpty();
      assertThat(diagnosis.bodyRotation()).as("seed %d", seed).isEmpty();
    }
  }

  @Test
  void noticesBodyAxesThatDiffer() {
    Pose turned = new Pose(Rotation.fromRollPitchYaw(0, 0, Math.PI / 2), Vec3.ZERO);
    Trajectory estimate = Drives.drifting(rows, 2, 0.2).map(pose -> pose.times(turned));

    assertThat(Diagnosis.of(Evaluation.of(rows, estimate)).bodyRotation().orElseThrow().yaw())
        .isCloseTo(Math.PI / 2, within(0.02));
  }

  @Test
  void tellsASingleRowFromSeveral() {
    Trajectory row = Drives.sample(Drives::rows, 0, 0.1, 390);

    assertThat(Diagnosis.of(Evaluation.of(row, Drives.drifting(row, 3, 1))).straight()).isTrue();
    assertThat(Diagnosis.of(Evaluation.of(rows, Drives.drifting(rows, 3, 1))).straight()).isFalse();
  }
}
