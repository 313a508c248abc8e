package headland.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Parameter;
import headland.core.InputException;
import headland.core.cloud.Cloud;
import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.places.DescriptorNetwork.Schedule;
import headland.core.places.Keyframe;
import headland.core.places.Place;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PointNetPgapTest {
  private final PointNetPgap network = new PointNetPgap();

  @Test
  void hasAsManyParametersAsThePublishedNetwork() {
    try (NDManager manager = Torch.open(1)) {
      List<Parameter> parameters = new PgapLayers(manager).parameters();

      assertThat(
              parameters.stream()
                  .filter(Parameter::requiresGradient)
                  .mapToLong(one -> one.getArray().size())
                  .sum())
          .isEqualTo(89_520);
    }
  }

  @Test
  void savedWeightsDescribeAsBeforeInAnyOrderOfThePoints() {
    try (NDManager manager = Torch.open(1)) {
      PgapLayers layers = new PgapLayers(manager);
      NDArray scan = manager.randomNormal(new Shape(2, 50, 3));
      layers.describe(scan.mul(3), true);
      PgapLayers loaded = new PgapLayers(manager);
      loaded.load(layers.weights());

      assertThat(loaded.describe(scan.flip(1), false).toFloatArray())
          .containsExactly(layers.describe(scan, false).toFloatArray(), within(1e-4f));
    }
  }

  @Test
  void theLossesAreThoseWorkedByHand() {
    try (NDManager manager = Torch.open(1)) {
      // Scans 0 and 2 are a right angle apart, 1 and 3 coincide, and 0 and 1 are opposite.
      NDArray descriptors = manager.create(new float[][] {{1, 0}, {-1, 0}, {0, 1}, {-1, 0}});
      NDArray negatives =
          manager.create(new float[][] {{0, 1, 0, 1}, {1, 0, 1, 0}, {0, 1, 0, 1}, {1, 0, 1, 0}});
      NDArray logits = manager.create(new float[][] {{0, (float) Math.log(3)}, {0, 0}});

      // Only scan 2 has a negative as near as its positive, and pays the whole margin.
      assertThat(Losses.lazyTriplet(descriptors, negatives).getFloat())
          .isCloseTo(0.5f / 4, within(1e-5f));
      assertThat(
              (double)
                  Losses.rowClassification(logits, manager.create(new int[] {1, 0})).getFloat())
          .isCloseTo(-Math.log(0.75 * 0.5) / 2, within(1e-5));
    }
  }

  @Test
  void trainingLowersTheLossAndFollowsItsSeed() {
    List<Keyframe> rows =
        IntStream.range(0, 32).mapToObj(PointNetPgapTest::inRowOfItsOwnHeight).toList();
    double[] losses = network.train(rows, new Schedule(8, 1, 1), _ -> {}).losses();

    assertThat(losses[7]).isLessThan(0.9 * losses[0]);
    assertThat(network.train(rows, new Schedule(2, 1, 1), _ -> {}).losses()[0])
        .isEqualTo(losses[0]);
    assertThat(network.train(rows, new Schedule(1, 2, 1), _ -> {}).losses()[0])
        .isNotEqualTo(losses[0]);
    assertThatThrownBy(() -> network.train(rows.subList(0, 4), new Schedule(1, 1, 1), _ -> {}))
        .isInstanceOf(InputException.class);
  }

  private static Keyframe inRowOfItsOwnHeight(int number) {
    int row = number / 8;
    SplittableRandom random = new SplittableRandom(number);
    Cloud scan = Cloud.allocate(200);
    for (int i = 0; i < scan.size(); i++) {
      scan.x()[i] = random.nextFloat(-10, 10);
      scan.y()[i] = random.nextFloat(-2, 2);
      scan.z()[i] = random.nextFloat(0, 2 + 0.2f * row);
    }
    Pose truth = new Pose(Rotation.IDENTITY, new Vec3(number % 8, 3.0 * row, 0));
    return new Keyframe(new Place(List.of(new View(number, Pose.IDENTITY, scan))), truth, row);
  }
}
