package headland.core.deskew;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.Scan;
import headland.core.time.Nanos;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SensorPathTest {
  private static final Pose MOUNT =
      new Pose(Rotation.fromRollPitchYaw(0.1, 0.4, 3), new Vec3(0.5, 0, 1));
  private static final Vec3 POST = new Vec3(20, -15, 2);

  /** Poses at 10 Hz for a second, none for a minute, and two more. */
  private final SensorPath path =
      new SensorPath(
          new Trajectory(
              DoubleStream.of(0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 60, 60.1)
                  .mapToObj(
                      seconds -> new StampedPose(Nanos.ofSeconds(seconds), worldFromBody(seconds)))
                  .toList()),
          MOUNT);

  @ParameterizedTest
  @CsvSource({"0.55, 0.55", "0.5, 0.43", "0, 0", "60, 60"})
  void aPostSeenThroughoutASweepEndsUpInOnePlace(double scanSeconds, double targetSeconds) {
    Cloud points = Cloud.allocate(100);
    float[] ages = new float[points.size()];
    for (int i = 0; i < ages.length; i++) {
      ages[i] = i * 0.001f;
      Vec3 seen = postFrom(scanSeconds - ages[i]);
      points.x()[i] = (float) seen.x();
      points.y()[i] = (float) seen.y();
      points.z()[i] = (float) seen.z();
    }
    Scan scan =
        path.deskew(
            new Scan(Nanos.ofSeconds(scanSeconds), points, ages), Nanos.ofSeconds(targetSeconds));

    assertThat(scan.hasPointTimes()).isFalse();
    assertThat(points.point(99).distanceTo(postFrom(targetSeconds))).isGreaterThan(0.3);
    for (int i = 0; i < ages.length; i++) {
      assertThat(scan.points().point(i).distanceTo(postFrom(targetSeconds))).isLessThan(0.015);
    }
  }

  @Test
  void coversNoTimeThatIsFarFromEveryPose() {
    assertThat(DoubleStream.of(-0.1, 0.55, 1.05, 59.95, 60.2))
        .allMatch(t -> path.covers(Nanos.ofSeconds(t)));
    assertThat(DoubleStream.of(-0.2, 1.2, 30, 60.3))
        .noneMatch(t -> path.covers(Nanos.ofSeconds(t)));
  }

  /** Driving straight at 1 m/s, while turning at a radian a second. */
  private static Pose worldFromBody(double seconds) {
    return new Pose(Rotation.fromRollPitchYaw(0, 0, seconds), Vec3.X.times(seconds));
  }

  private static Vec3 postFrom(double seconds) {
    return worldFromBody(seconds).times(MOUNT).inverse().apply(POST);
  }
}
