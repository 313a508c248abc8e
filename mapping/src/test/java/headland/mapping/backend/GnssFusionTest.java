package headland.mapping.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.Warnings;
import headland.core.geometry.Mat3;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.time.Nanos;
import headland.mapping.gnss.GnssStretch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GnssFusionTest {
  private static final Survey SURVEY = Survey.of(4 * Survey.ROW_SECONDS, 1e-3);
  private static final List<GnssFix> TRUE_FIXES = SURVEY.fixes(_ -> Vec3.ZERO);

  private final Warnings warnings = new Warnings();

  @Test
  void takesOutTheDriftWithTrueFixes() {
    Correction fused = fuse(TRUE_FIXES);

    assertThat(SURVEY.ate(SURVEY.course().worldFromLidar())).isGreaterThan(0.03);
    assertThat(SURVEY.ate(fused.worldFromLidar())).isLessThan(0.015);
    assertThat(SURVEY.worstError(fused)).isLessThan(0.04);
    assertThat(warnings.lines()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void findsTheTrueFixesAmongFalseOnesOfPerfectShape(int seed) {
    Random random = new Random(seed);
    List<Vec3> offsets = Stream.generate(() -> Survey.gaussian(random, 1)).limit(20).toList();

    Correction fused =
        fuse(
            SURVEY.fixes(time ->
                (time + 15) % Survey.ROW_SECONDS < 23
                    ? Vec3.ZERO
                    : offsets.get((int) ((time + 15) / 46))));

    assertThat(SURVEY.worstError(fused)).isLessThan(0.15);
    assertThat(warnings.lines()).singleElement().asString().contains("rejected");
  }

  @ParameterizedTest
  @CsvSource({"0.05,60", "0.1,200", "0.3,30", "0.5,400", "3,100", "30,900"})
  void doesNotBendThePathToAnErrorThatWanders(double metres, double period) {
    Correction fused =
        fuse(
            SURVEY.fixes(time -> {
              double phase = 2 * Math.PI * time / period;
              return new Vec3(Math.sin(phase), Math.cos(1.3 * phase), Math.sin(0.7 * phase))
                  .times(metres);
            }));

    assertThat(SURVEY.ate(fused.worldFromLidar()))
        .isLessThan(SURVEY.ate(SURVEY.course().worldFromLidar()) + 0.01);
  }

  @Test
  void saysWhenItDoesNotFollowFixesThatCreepAndCanBeToldTo() {
    Survey stretched = Survey.of(4 * Survey.ROW_SECONDS, 0.008);
    List<GnssFix> fixes = stretched.fixes(_ -> Vec3.ZERO);

    Correction kept = correct(stretched, Aids.of(fixes, Optional.of(Survey.ANTENNA)));
    Correction trusted =
        correct(
            stretched,
            new Aids(
                fixes,
                Optional.of(Survey.ANTENNA),
                Aids.Fusion.TRUST,
                Optional.empty(),
                Optional.empty()));

    assertThat(warnings.lines()).anyMatch(line -> line.contains("creep apart"));
    assertThat(stretched.ate(trusted.worldFromLidar()))
        .isLessThan(0.3 * stretched.ate(kept.worldFromLidar()));
  }

  @Test
  void rejectsAnErrorThatCreepsInAndStays() {
    Correction fused =
        fuse(
            SURVEY.fixes(
                time -> Vec3.Y.times(3 * Math.clamp(Math.min(time - 150, 320 - time) / 30, 0, 1))));

    assertThat(SURVEY.worstError(fused)).isLessThan(0.1);
    assertThat(fused.gnss().orElseThrow().stretches())
        .filteredOn(GnssStretch::isUsed)
        .noneMatch(stretch -> stretch.span().contains(Survey.at(240)));
  }

  @Test
  void ownsUpToFalseFixesThatNothingContradicts() {
    Correction fused = fuse(SURVEY.fixes(time -> time < 230 ? Vec3.ZERO : new Vec3(2, 1, 0)));

    assertThat(fused.origin().orElseThrow().uncertainty().positionMetres()).isGreaterThan(2);
  }

  @Test
  void takesFixesThatAreRepeatedOrFlickerOrComeInBursts() {
    IntFunction<GnssFix> repeated = i -> TRUE_FIXES.get(i - i % 5).at(TRUE_FIXES.get(i).time());
    IntFunction<GnssFix> flickering =
        i -> {
          GnssFix fix = TRUE_FIXES.get(i);
          return new GnssFix(
              fix.time(),
              i % 4 == 0 ? GnssFix.Status.RTK_FLOAT : GnssFix.Status.RTK_FIXED,
              fix.latitudeDegrees(),
              fix.longitudeDegrees(),
              fix.height(),
              fix.covariance());
        };

    assertThat(
            SURVEY.worstError(
                fuse(IntStream.range(0, TRUE_FIXES.size()).mapToObj(repeated).toList())))
        .isLessThan(0.06);
    assertThat(
            SURVEY.worstError(
                fuse(IntStream.range(0, TRUE_FIXES.size()).mapToObj(flickering).toList())))
        .isLessThan(0.06);
    assertThat(
            SURVEY.worstError(
                fuse(
                    IntStream.range(0, TRUE_FIXES.size())
                        .filter(i -> i % 150 < 17)
                        .mapToObj(TRUE_FIXES::get)
                        .toList())))
        .isLessThan(0.15);
  }

  @Test
  void findsTheClockOfNoisyReceiver() {
    Random random = new Random(3);

    Correction fused =
        fuse(
            SURVEY.fixes(_ -> Survey.gaussian(random, 0.3)).stream()
                .map(fix -> fix.at(fix.time() - 37 * Nanos.PER_SECOND))
                .toList());

    assertThat(SURVEY.worstError(fused)).isLessThan(0.5);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void keepsMapWithoutImuAboutLevelOnPoorFixes(int seed) {
    Random random = new Random(seed);
    Vec3[] error = {Vec3.ZERO};
    Survey tilted =
        Survey.of(2 * Survey.ROW_SECONDS, 0).withoutImu(Rotation.fromRollPitchYaw(0, 0.26, 0));

    Correction fused =
        correct(
            tilted,
            Aids.of(
                tilted.fixes(
                    _ -> error[0] = error[0].times(0.997).plus(Survey.gaussian(random, 0.1))),
                Optional.of(Survey.ANTENNA)));

    assertThat(fused.worldFromLidar().pose(500).rotation().apply(Vec3.Z).z())
        .isGreaterThan(Math.cos(Math.toRadians(2.5)));
  }

  @Test
  void namesLidarThatIsUpsideDown() {
    Survey upturned = SURVEY.withoutImu(Rotation.fromRollPitchYaw(Math.PI, 0, 0));

    assertThat(correct(upturned, Aids.of(TRUE_FIXES, Optional.empty())).origin()).isEmpty();
    assertThat(warnings.lines()).singleElement().asString().contains("upside down");
  }

  @Test
  void correctsLogOnGpsTime() {
    Correction fused =
        fuse(TRUE_FIXES.stream().map(fix -> fix.at(fix.time() + 18 * Nanos.PER_SECOND)).toList());

    assertThat(SURVEY.worstError(fused)).isLessThan(0.05);
    assertThat(warnings.lines()).singleElement().asString().contains("+18.0 s");
  }

  @Test
  void measuresLeverArmThatNoRigGives() {
    Correction fused = correct(SURVEY, Aids.of(TRUE_FIXES, Optional.empty()));

    assertThat(fused.gnss().orElseThrow().antenna().inLidar().y())
        .isCloseTo(Survey.ANTENNA.y(), within(0.03));
    assertThat(SURVEY.worstError(fused)).isLessThan(0.15);
  }

  @Test
  void ignoresFixesThatAreNoPositions() {
    List<GnssFix> fixes = new ArrayList<>(TRUE_FIXES);
    for (int i = 0; i < fixes.size(); i += 50) {
      fixes.set(
          i,
          new GnssFix(
              fixes.get(i).time(),
              GnssFix.Status.AUTONOMOUS,
              i % 100 == 0 ? 0 : Double.NaN,
              0,
              0,
              Mat3.ZERO));
    }
    fixes.set(
        777, new GnssFix(fixes.get(777).time(), fixes.get(777).status(), 12, 34, 56, Mat3.ZERO));

    assertThat(SURVEY.worstError(fuse(fixes))).isLessThan(0.05);
  }

  @Test
  void placesFixesWithoutHeightsFromAbove() {
    Correction fused =
        fuse(
            TRUE_FIXES.stream()
                .map(fix ->
                    new GnssFix(
                        fix.time(),
                        fix.status(),
                        fix.latitudeDegrees(),
                        fix.longitudeDegrees(),
                        Double.NaN,
                        Mat3.ZERO))
                .toList());

    assertThat(SURVEY.worstError(fused))
        .as("the true height of the site")
        .isCloseTo(50, within(0.1));
    assertThat(SURVEY.ate(fused.worldFromLidar())).isLessThan(0.015);
    assertThat(fused.origin().orElseThrow().uncertainty().heightMetres()).isNaN();
  }

  @Test
  void staysLocalWhenTheFixesCannotGiveHeading() {
    Survey brief = Survey.of(8, 0);
    Random random = new Random(2);

    Correction fused =
        correct(
            brief,
            Aids.of(brief.fixes(_ -> Survey.gaussian(random, 1)), Optional.of(Survey.ANTENNA)));

    assertThat(fused.origin()).isEmpty();
    assertThat(fused.worldFromLidar()).isEqualTo(brief.course().worldFromLidar());
    assertThat(warnings.lines())
        .singleElement()
        .asString()
        .contains("not georeferenced", "heading");
  }

  @Test
  void baselineTurnsThePathAndLeavesItsDrift() {
    Correction turned =
        correct(
            SURVEY,
            new Aids(
                TRUE_FIXES,
                Optional.of(Survey.ANTENNA),
                Aids.Fusion.ROTATION,
                Optional.empty(),
                Optional.empty()));

    assertThat(SURVEY.ate(turned.worldFromLidar()))
        .isCloseTo(SURVEY.ate(SURVEY.course().worldFromLidar()), within(1e-6));
    assertThat(SURVEY.worstError(turned)).isBetween(0.04, 0.2);
  }

  private Correction fuse(List<GnssFix> fixes) {
    return correct(SURVEY, Aids.of(fixes, Optional.of(Survey.ANTENNA)));
  }

  private Correction correct(Survey survey, Aids aids) {
    return new Backend(1, warnings).correct(survey.course(), List.of(), aids);
  }
}
