package headland.mapping.recognition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.cloud.Cloud;
import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.places.Place;
import headland.core.places.SceneScale;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScanContextTest {
  @Test
  void theDistanceIsTheCosineDistanceAtTheBestTurn() {
    SceneScale scale = new SceneScale(20, 0);
    // Heights of 3 and 4 ahead, and of 4 and 3 to the left. The rest is unseen.
    PolarImage one =
        new PolarImage(cloud(new float[] {1.5f, 1.6f, 5.5f, 21}, new float[4], 2, 0, 3, 9), scale);
    PolarImage other = new PolarImage(cloud(new float[2], new float[] {1.5f, 5.5f}, 3, 2), scale);

    assertThat(one.distanceTo(other)).isCloseTo(1 - 24 / 25.0, within(1e-6));
    assertThat(one.ringKey()[5]).isCloseTo(4 / 60f, within(1e-6f));
  }

  @ParameterizedTest
  @ValueSource(doubles = {2, 150})
  void findsATurnedAndTiltedPlaceInASceneOfAnySize(double radius) {
    List<Place> places =
        IntStream.range(0, 150).mapToObj(i -> place(i, radius, Rotation.IDENTITY)).toList();
    ScanContext recogniser = new ScanContext(SceneScale.of(places));
    places.forEach(recogniser::remember);

    for (int i = 0; i < places.size(); i += 15) {
      Place query =
          place(i, radius, Rotation.fromRollPitchYaw(0.2, -0.1, Math.toRadians(2.4 * i + 1)));
      assertThat(recogniser.recall(List.of(query), 25)).hasSize(25).startsWith(i);
    }
  }

  private static Cloud cloud(float[] x, float[] y, float... z) {
    return new Cloud(z.length, x, y, z, new float[z.length]);
  }

  private static Place place(int seed, double radius, Rotation attitude) {
    SplittableRandom random = new SplittableRandom(seed);
    Cloud scene = Cloud.allocate(600);
    for (int i = 0; i < scene.size(); i++) {
      scene.x()[i] = (float) random.nextDouble(-radius, radius);
      scene.y()[i] = (float) random.nextDouble(-radius, radius);
      scene.z()[i] = (float) random.nextDouble(-1, 2);
    }
    Pose pose = new Pose(attitude, Vec3.ZERO);
    return new Place(List.of(new View(seed, pose, scene.transformed(pose.inverse()))));
  }
}
