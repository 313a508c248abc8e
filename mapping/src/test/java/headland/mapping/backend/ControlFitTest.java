package headland.mapping.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geodesy.ControlPoint;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ControlFitTest {
  private static final Survey SURVEY = Survey.of(4 * Survey.ROW_SECONDS, 6e-4);

  @Test
  void tiesThePathToPointsOnWhichTheRobotStood() {
    Correction tied = correct(stoodOn(UnaryOperator.identity(), 0, 105, 220, 335, 450));

    assertThat(SURVEY.worstError(tied.worldFromLidar())).isLessThan(0.04);
    assertThat(tied.controlErrors()).hasSize(5).allMatch(error -> error < 0.03);
    assertThat(tied.origin()).isEmpty();
  }

  @Test
  void tiesItToPointsPickedInTheMap() {
    Vec3 post = new Vec3(1, 2, 1.5);
    List<ControlPoint> points =
        DoubleStream.of(0, 105, 220, 335, 450)
            .mapToLong(Survey::at)
            .mapToObj(time ->
                new ControlPoint(
                    "post",
                    SURVEY.truth().at(time).apply(post),
                    0.01,
                    new ControlPoint.InMap(SURVEY.course().worldFromLidar().at(time).apply(post))))
            .toList();

    assertThat(SURVEY.worstError(correct(points).worldFromLidar())).isLessThan(0.04);
  }

  @Test
  void refusesSwappedAxes() {
    List<ControlPoint> mirrored =
        stoodOn(point -> new Vec3(point.y(), point.x(), point.z()), 0, 105, 450);

    assertThatThrownBy(() -> correct(mirrored))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("x is east");
  }

  @Test
  void namesPointThatWasMistyped() {
    List<ControlPoint> points =
        new ArrayList<>(stoodOn(UnaryOperator.identity(), 0, 105, 335, 450));
    points.addAll(stoodOn(point -> point.plus(Vec3.X.times(2)), 220));

    assertThatThrownBy(() -> correct(points))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("P220");
  }

  @Test
  void refusesPointsThatCannotPlaceThePath() {
    assertThatThrownBy(() -> correct(stoodOn(UnaryOperator.identity(), 50)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("heading");
    assertThatThrownBy(() -> correct(stoodOn(UnaryOperator.identity(), 0, 9000)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("P9000");
  }

  private static List<ControlPoint> stoodOn(UnaryOperator<Vec3> typed, int... seconds) {
    return Arrays.stream(seconds)
        .mapToObj(at ->
            new ControlPoint(
                "P" + at,
                typed.apply(SURVEY.truth().at(Survey.at(at)).translation()),
                0.01,
                new ControlPoint.AtTime(Survey.at(at))))
        .toList();
  }

  private static Correction correct(List<ControlPoint> points) {
    Optional<Aids.Control> control =
        Optional.of(new Aids.Control(points, Optional.empty(), Vec3.ZERO));
    return new Backend(1, new Warnings())
        .correct(
            SURVEY.course(),
            List.of(),
            new Aids(List.of(), Optional.empty(), Aids.Fusion.GRAPH, control, Optional.empty()));
  }
}
