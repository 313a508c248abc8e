package headland.core.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class GeometryTest {
  private static final int TRIALS = 500;
  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void rotationFollowsRodriguesFormula() {
    for (int i = 0; i < TRIALS; i++) {
      Vec3 axis = vector().unit();
      double angle = random.nextDouble(-7, 7);
      Vec3 v = vector();
      Vec3 expected =
          v.times(Math.cos(angle))
              .plus(axis.cross(v).times(Math.sin(angle)))
              .plus(axis.times(axis.dot(v) * (1 - Math.cos(angle))));
      Rotation rotation = Rotation.exp(axis.times(angle));
      assertThat(rotation.apply(v).distanceTo(expected)).isLessThan(1e-12);
      assertThat(rotation.matrix().times(v).distanceTo(expected)).isLessThan(1e-12);
    }
  }

  @Test
  void logAndMatrixGiveBackTheRotationAtAnyAngle() {
    for (double angle : new double[] {0, 1e-10, 1e-5, 1, 3, Math.PI - 1e-9}) {
      for (int i = 0; i < TRIALS; i++) {
        Vec3 vector = vector().unit().times(angle);
        Rotation rotation = Rotation.exp(vector);
        assertThat(rotation.log().distanceTo(vector)).isLessThan(1e-12);
        Rotation back = Rotation.fromMatrix(rotation.matrix());
        assertThat(back.inverse().times(rotation).angle()).isLessThan(1e-12);
      }
    }
  }

  @Test
  void betweenTurnsOppositeDirectionsToo() {
    for (Vec3 to : List.of(Vec3.Z, Vec3.Z.times(-1), vector().unit())) {
      assertThat(Rotation.between(Vec3.Z, to).apply(Vec3.Z).distanceTo(to)).isLessThan(1e-12);
    }
  }

  @Test
  void posesComposeAsTheirMappingsDo() {
    Pose first = new Pose(Rotation.exp(vector()), vector());
    Pose second = new Pose(Rotation.exp(vector()), vector());
    Vec3 point = vector();
    Vec3 moved = first.apply(second.apply(point));
    assertThat(first.times(second).apply(point).distanceTo(moved)).isLessThan(1e-12);
    assertThat(first.times(second).inverse().apply(moved).distanceTo(point)).isLessThan(1e-12);
  }

  @Test
  void principalAxesAreThoseThatTheMatrixWasBuiltFrom() {
    double[][] spectra = {
      {1, 2, 3}, {0, 0, 1}, {0, 1, 1}, {1e-9, 1e-4, 1}, {2, 2, 2}, {0, 0, 0}, {1, 1 + 1e-7, 1.5}
    };
    for (double[] values : spectra) {
      for (int i = 0; i < TRIALS; i++) {
        Mat3 turn = Rotation.exp(i == 0 ? Vec3.ZERO : vector().times(3)).matrix();
        Mat3 matrix = turn.times(Mat3.diagonal(Vec3.of(values, 0))).times(turn.transpose());
        PrincipalAxes found = PrincipalAxes.of(matrix);
        for (int k = 0; k < 3; k++) {
          Vec3 axis = found.axes().row(k);
          assertThat(found.values().get(k))
              .as(Arrays.toString(values))
              .isCloseTo(values[k], within(1e-8));
          assertThat(axis.norm()).isCloseTo(1, within(1e-8));
          assertThat(matrix.times(axis).distanceTo(axis.times(values[k]))).isLessThan(1e-7);
        }
      }
    }
  }

  @Test
  void trajectoryInterpolatesInsideAndHoldsItsEnds() {
    Pose end = new Pose(Rotation.fromRollPitchYaw(0, 0, 1), new Vec3(4, 0, 0));
    Trajectory path =
        new Trajectory(List.of(new StampedPose(100, Pose.IDENTITY), new StampedPose(200, end)));
    assertThat(path.at(125).translation().x()).isCloseTo(1, within(1e-12));
    assertThat(path.at(125).rotation().yaw()).isCloseTo(0.25, within(1e-12));
    assertThat(path.at(0)).isEqualTo(Pose.IDENTITY);
    assertThat(path.at(900)).isEqualTo(end);
  }

  private Vec3 vector() {
    return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
  }
}
