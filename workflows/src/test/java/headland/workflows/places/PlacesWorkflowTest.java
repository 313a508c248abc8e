package headland.workflows.places;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import headland.core.Warnings;
import headland.core.cloud.Cloud;
import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.places.Keyframe;
import headland.core.places.Place;
import headland.core.places.RowLabels;
import headland.core.time.Nanos;
import headland.simulation.polytunnel.Crop;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlacesWorkflowTest {
  private static final PolytunnelSettings SETTINGS =
      PolytunnelSettings.DEFAULT.withLidars(Lidars.VELODYNE);

  @Test
  void placesAreAMetreApartWithFourViewsInALevelWorld() {
    PolytunnelRecording recording = new PolytunnelRecording(SETTINGS.withLength(8.5));
    List<Keyframe> keyframes =
        new PlacesWorkflow(1)
            .read(recording, new Truth(recording.truth(), Optional.empty()))
            .keyframes();

    assertThat(keyframes).hasSize(9);
    for (int i = 1; i < keyframes.size(); i++) {
      assertThat(keyframes.get(i).distanceTo(keyframes.get(i - 1))).isCloseTo(1, within(0.15));
      assertThat(keyframes.get(i).place().views()).hasSize(4);
    }
    Keyframe last = keyframes.getLast();
    Pose truth = last.truth().times(recording.trueBaseFrom(recording.topics().getFirst().frame()));
    Vec3 up = last.place().scan().worldFromLidar().rotation().inverse().apply(Vec3.Z);
    assertThat(up.distanceTo(truth.rotation().inverse().apply(Vec3.Z))).isLessThan(0.02);
  }

  @ParameterizedTest
  @EnumSource(Crop.class)
  void eachSimulatedPassHasOneLabelAndARevisitTheSame(Crop crop) {
    PolytunnelSettings route = SETTINGS.withCrop(crop).withLength(8 * crop.tunnelLength() + 150);
    RowLabels labels = SimulatedRows.of(new PolytunnelRecording(route), crop);
    List<Integer> stretches = new ArrayList<>();
    for (int row : labels.byTime().values()) {
      if (stretches.isEmpty() || stretches.getLast() != row) {
        stretches.add(row);
      }
    }

    // The aisles of tunnels 1, 2, 3, 4, 1 and 3, then a path of tunnel 2 and one of tunnel 4.
    assertThat(stretches).startsWith(-1, 4, -1, 7, -1, 10, -1, 13, -1, 4, -1, 10, -1, 8, -1, 12);
  }

  @Test
  void keyframesBeyondTheTruthOrInALongGapAreLeftOut() {
    Trajectory poses =
        new Trajectory(
            IntStream.of(1, 3, 8, 9).mapToObj(PlacesWorkflowTest::atOneMetreASecond).toList());
    Truth truth = new Truth(poses, Optional.empty());
    List<Place> places =
        IntStream.range(0, 11)
            .mapToObj(i ->
                new Place(
                    List.of(new View(i * Nanos.PER_SECOND, Pose.IDENTITY, Cloud.allocate(0)))))
            .toList();
    Drive drive = truth.label("run", places, new Warnings());

    assertThat(drive.keyframes().stream().map(one -> one.truth().translation().x()))
        .containsExactly(1.0, 2.0, 3.0, 8.0, 9.0);
    assertThat(drive.warnings()).singleElement().asString().contains("6 times");
    assertThatThrownBy(() -> truth.label("run", places.subList(10, 11), new Warnings()))
        .hasMessageContainingAll("10.0 to 10.0 s", "1.0 to 9.0 s");
  }

  private static StampedPose atOneMetreASecond(int seconds) {
    return new StampedPose(
        seconds * Nanos.PER_SECOND, new Pose(Rotation.IDENTITY, Vec3.X.times(seconds)));
  }
}
