package headland.mapping.odometry;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.PrincipalAxes;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.mapping.odometry.ScanQuality.Status;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DriftTest {
  private static final int SCANS = 200;
  private static final int DOUBTFUL = 150;
  private final Drift drift =
      new Drift(
          new Trajectory(
              IntStream.range(0, SCANS)
                  .mapToObj(i -> new StampedPose(i, new Pose(Rotation.IDENTITY, new Vec3(i, 0, 0))))
                  .toList()),
          IntStream.range(0, SCANS)
              .mapToObj(i ->
                  new ScanQuality(
                      i == DOUBTFUL ? Status.DOUBTFUL : Status.GOOD, 0.8, Vec3.X, 0.01, 1e-3, true))
              .toList());

  @Test
  void boundHoldsNineteenInTwentyDrawsFromTheCovariance() {
    SplittableRandom random = new SplittableRandom(1);
    for (int to : new int[] {1, 10, 100, 190}) {
      Vec3 variances = PrincipalAxes.of(drift.covariance(0, to)).values();
      double bound = drift.bound(0, to);
      long inside =
          IntStream.range(0, 20_000)
              .mapToObj(_ ->
                  new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()))
              .filter(draw -> draw.dot(Mat3.diagonal(variances).times(draw)) < bound * bound)
              .count();
      assertThat(inside / 20_000.0).isBetween(0.94, 0.96);
    }
  }

  @Test
  void boundGrowsWithDistanceAndJumpsAtDoubt() {
    double[] bounds = drift.boundsOver(10);
    assertThat(bounds[9]).isNaN();
    assertThat(bounds[10]).isEqualTo(drift.bound(0, 10)).isLessThan(drift.bound(0, 100) / 5);
    assertThat(bounds[DOUBTFUL + 9]).isGreaterThan(10 * bounds[DOUBTFUL + 10]);
  }
}
