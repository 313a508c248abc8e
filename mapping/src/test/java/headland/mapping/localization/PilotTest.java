package headland.mapping.localization;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.cloud.View;
import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.mapping.atlas.Atlas;
import headland.mapping.atlas.Plantation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PilotTest {
  private static final Plantation FARM = new Plantation(1, 0.025);
  private static final Atlas ATLAS = Plantation.atlasOf(FARM.drive(0, 60, Pose.IDENTITY));
  private static final Pose ELSEWHERE =
      new Pose(Rotation.fromRollPitchYaw(0.02, -0.01, 1.1), new Vec3(70, -9, 4));

  @Test
  void findsTheBayByItsPostsWhenDrivingTheOtherWay() {
    List<Fix> fixes = follow(new Pilot(ATLAS, _ -> {}), FARM.drive(47, 27, ELSEWHERE));

    assertThat(fixes.getFirst().state()).isEqualTo(Fix.State.SEARCHING);
    for (int i = 40; i < fixes.size(); i++) {
      assertThat(
              fixes
                  .get(i)
                  .mapFromBody()
                  .orElseThrow()
                  .translation()
                  .distanceTo(Plantation.poseAt(47 - i / 4.0, true).translation()))
          .isLessThan(0.03);
    }
  }

  @ParameterizedTest
  @CsvSource({"0.02,0.1", "0.02,0.35", "0.15,0.02", "0.25,0.02"})
  void findsThickTrunksAndWorldsThatAreNotLevel(double radius, double tilt) {
    Plantation orchard = new Plantation(4, 0.05, radius);
    Pilot pilot = new Pilot(Plantation.atlasOf(orchard.drive(0, 48, Pose.IDENTITY)), _ -> {});

    List<Fix> fixes =
        follow(
            pilot, orchard.drive(40, 26, new Pose(Rotation.fromRollPitchYaw(tilt, 0, 2), Vec3.X)));

    assertThat(
            fixes
                .getLast()
                .mapFromBody()
                .orElseThrow()
                .translation()
                .distanceTo(Plantation.poseAt(26, true).translation()))
        .isLessThan(0.1);
  }

  @Test
  void givesNoPoseWhileBaysAreAlike() {
    Plantation perfect = new Plantation(1, 0);

    List<Fix> fixes =
        follow(
            new Pilot(Plantation.atlasOf(perfect.drive(0, 60, Pose.IDENTITY)), _ -> {}),
            perfect.drive(20, 40, ELSEWHERE));

    assertThat(fixes).allMatch(fix -> fix.mapFromBody().isEmpty());
    assertThat(fixes.getLast().state()).isEqualTo(Fix.State.AMBIGUOUS);
  }

  @Test
  void givesNoPoseOnAnotherFarmOfTheSamePlan() {
    assertThat(follow(new Pilot(ATLAS, _ -> {}), new Plantation(2, 0.025).drive(10, 50, ELSEWHERE)))
        .allMatch(fix -> fix.state() == Fix.State.SEARCHING);
  }

  @Test
  void letsGoBeyondTheMapAndFindsItAgain() {
    Pilot pilot = new Pilot(ATLAS, _ -> {});

    List<Fix> out = follow(pilot, FARM.drive(45, 85, ELSEWHERE));
    List<Fix> back = follow(pilot, FARM.drive(85, 45, ELSEWHERE));

    assertThat(out.get(56).state()).isEqualTo(Fix.State.LOCALISED);
    assertThat(out.getLast().state()).isEqualTo(Fix.State.SEARCHING);
    assertThat(back.getLast().mapFromBody().orElseThrow().translation().x())
        .isCloseTo(45, within(0.03));
  }

  @Test
  void recoversFromOdometryThatSlipsByOneBay() {
    Pilot pilot = new Pilot(ATLAS, _ -> {});
    follow(pilot, FARM.drive(5, 20, ELSEWHERE));

    List<Fix> fixes =
        follow(pilot, FARM.drive(20, 45, ELSEWHERE.times(new PlanarPose(-2, 0, 0).inSpace())));

    assertThat(fixes.getLast().mapFromBody().orElseThrow().translation().x())
        .isCloseTo(45, within(0.03));
  }

  private static List<Fix> follow(Pilot pilot, List<View> views) {
    List<Fix> fixes = new ArrayList<>();
    for (View view : views) {
      pilot.see(view);
      fixes.add(pilot.fix(view.time(), view.worldFromLidar()));
    }
    return fixes;
  }
}
