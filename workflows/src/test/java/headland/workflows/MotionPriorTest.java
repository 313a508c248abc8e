package headland.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.Warnings;
import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.message.Scan;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.odometry.Odometry;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MotionPriorTest {
  private static final Drive DRIVE =
      Drive.of(
          PolytunnelSettings.DEFAULT
              .withLidars(Lidars.VELODYNE)
              .withLength(14)
              .withMovingStart(true)
              .withSeed(5));
  private static final Pose ELSEWHERE = new PlanarPose(40, -7, 1).inSpace();

  private final Warnings warnings = new Warnings();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void carriesThePoseOverScansThatAreMissing(boolean hasImu) {
    Drive gapped =
        DRIVE.with(
            DRIVE.messages().stream()
                .filter(message -> !(message instanceof Scan && DRIVE.during(message, 6, 9)))
                .toList());

    assertThat(ate(gapped.using(hasImu, false), DRIVE.recording().truth().map(ELSEWHERE::times)))
        .isLessThan(0.03);
    assertThat(warnings.lines()).isEmpty();
  }

  @Test
  void isGivenUpIfItsAxesAreWrong() {
    Pose backwards = new PlanarPose(0, 0, Math.PI).inSpace();

    assertThat(
            ate(
                DRIVE.using(false, false),
                DRIVE.recording().truth().map(pose -> pose.times(backwards))))
        .isLessThan(0.03);
    assertThat(warnings.lines()).anyMatch(line -> line.contains("kept contradicting"));
  }

  private double ate(Drive drive, Trajectory guide) {
    List<StampedPose> poses = new ArrayList<>();
    try (Odometry odometry = new Odometry(drive.mounting(), Optional.of(guide), 1, warnings)) {
      drive
          .messages()
          .forEach(message ->
              odometry
                  .accept(message)
                  .forEach(scan -> poses.add(new StampedPose(scan.time(), scan.worldFromBody()))));
    }
    return Evaluation.of(drive.recording().truth(), new Trajectory(poses))
        .ate()
        .translation()
        .rmse();
  }
}
