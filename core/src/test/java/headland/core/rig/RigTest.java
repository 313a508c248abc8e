package headland.core.rig;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class RigTest {
  private static final Rotation LEFT = Rotation.fromRollPitchYaw(0, 0, Math.PI / 2);
  private final Rig rig =
      new Rig(
          List.of(
              new Rig.Link("/base", "lidar", new Pose(LEFT, Vec3.Z)),
              new Rig.Link("base", "/imu", new Pose(Rotation.IDENTITY, Vec3.X))));

  @Test
  void findsTheWayUpOneBranchAndDownAnother() {
    Pose imuFromLidar = rig.find("imu", "/lidar").orElseThrow();
    assertThat(imuFromLidar.apply(Vec3.X).distanceTo(new Vec3(-1, 1, 1))).isLessThan(1e-12);
    assertThat(rig.find("imu", "camera")).isEmpty();
  }

  @Test
  void fallbackOnlyAddsWhatIsMissing() {
    Rig fallback =
        new Rig(
            List.of(
                new Rig.Link("imu", "lidar", Pose.IDENTITY),
                new Rig.Link("imu", "camera", Pose.IDENTITY)));
    assertThat(rig.orElse(fallback).links())
        .extracting(Rig.Link::child)
        .containsExactly("lidar", "imu", "camera");
  }
}
