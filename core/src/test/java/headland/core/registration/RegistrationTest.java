package headland.core.registration;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.cloud.Cloud;
import headland.core.concurrent.Workers;
import headland.core.geometry.Pose;
import headland.core.geometry.PrincipalAxes;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.kernel.Kernels;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegistrationTest {
  private static final Vec3 ROOM = new Vec3(7, 4, 2);
  private static final Vec3 CORRIDOR = new Vec3(1e6, 2, 2);
  private static final Pose MOVED =
      new Pose(Rotation.fromRollPitchYaw(0.02, -0.01, 0.03), new Vec3(0.2, -0.1, 0.05));

  private final SplittableRandom random = new SplittableRandom(1);
  private final Workers workers = new Workers(1);
  private final SurfelMap map = new SurfelMap(workers);
  private final Registration registration = new Registration(Kernels.fastest(), workers);

  @ParameterizedTest
  @ValueSource(doubles = {0, 300_000})
  void findsThePoseToMillimetresHoweverFarFromTheOrigin(double metres) {
    Pose worldFromRoom = new Pose(Rotation.IDENTITY, new Vec3(metres, -metres, 0));
    fill(ROOM, worldFromRoom, 0);
    Alignment alignment = align(scan(ROOM, MOVED), worldFromRoom);
    Slack error = error(PosePrior.moved(Pose.IDENTITY, alignment.unknowns().data), MOVED);
    assertThat(error.metres()).isLessThan(0.003);
    assertThat(error.radians()).isLessThan(0.001);
    assertThat(alignment.fit()).isGreaterThan(0.7);
  }

  @Test
  void corridorIsWeakestAlongItself() {
    fill(CORRIDOR, Pose.IDENTITY, 0);
    PrincipalAxes held =
        PrincipalAxes.of(align(scan(CORRIDOR, MOVED), Pose.IDENTITY).stableInformation());
    assertThat(Math.abs(held.axes().row0().x())).isGreaterThan(0.99);
    assertThat(held.values().x()).isLessThan(held.values().y() / 20);
  }

  @Test
  void searchRecoversFromBeyondTheReachOfOneStart() {
    fill(ROOM, Pose.IDENTITY, 0);
    Pose truth = new Pose(Rotation.fromRollPitchYaw(0, 0, 0.1), new Vec3(2.2, 0.1, 0));
    List<Pose> starts = new ArrayList<>(PoseSearch.shifts(Pose.IDENTITY, 2));
    starts.addAll(PoseSearch.turns(Pose.IDENTITY, Vec3.Z, 0.3));
    Pose found =
        new PoseSearch(registration).best(map, scan(ROOM, truth), starts).worldFromSensor();
    assertThat(error(found, truth).at(5)).isLessThan(0.02);
  }

  @Test
  void voxelsExpireByDistanceTravelled() {
    fill(ROOM, Pose.IDENTITY, 0);
    fill(ROOM, new Pose(Rotation.IDENTITY, Vec3.X.times(100)), 100);
    assertThat(align(scan(ROOM, MOVED), Pose.IDENTITY).fit()).isGreaterThan(0.7);
    fill(ROOM, new Pose(Rotation.IDENTITY, Vec3.X.times(500)), 500);
    assertThat(align(scan(ROOM, MOVED), Pose.IDENTITY).fit()).isZero();
  }

  private void fill(Vec3 halfSize, Pose worldFromRoom, double travelled) {
    for (int i = 0; i < 15; i++) {
      map.insert(scan(halfSize, Pose.IDENTITY), worldFromRoom, travelled);
    }
  }

  private Alignment align(ScanSample sample, Pose start) {
    PosePrior prior = PosePrior.rigid(start, new Slack(1, 1), sample.parts());
    return registration.align(
        map, sample, prior, new DMatrixRMaj(6, 1), new Slack(0.2, 0.03), Integer.MAX_VALUE);
  }

  private static Slack error(Pose found, Pose truth) {
    return Slack.of(PosePrior.stepBetween(found, truth));
  }

  /** Noisy returns within 20 m, in random directions, from inside a box about the origin. */
  private ScanSample scan(Vec3 halfSize, Pose roomFromSensor) {
    Cloud cloud = Cloud.allocate(4000);
    for (int i = 0; i < cloud.size(); ) {
      Vec3 beam =
          new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
      Vec3 direction = roomFromSensor.rotation().apply(beam);
      double range = Double.MAX_VALUE;
      for (int axis = 0; axis < 3; axis++) {
        double wall = Math.copySign(halfSize.get(axis), direction.get(axis));
        range =
            Math.min(range, (wall - roomFromSensor.translation().get(axis)) / direction.get(axis));
      }
      Vec3 point = beam.times(range + 0.005 * random.nextGaussian());
      cloud.x()[i] = (float) point.x();
      cloud.y()[i] = (float) point.y();
      cloud.z()[i] = (float) point.z();
      i += range < 20 ? 1 : 0;
    }
    return ScanSample.of(cloud, new int[] {0, 1500, cloud.size()});
  }
}
