package headland.core.geodesy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.geometry.Vec3;
import headland.core.testing.Gdal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalFrameTest {
  private static final List<Vec3> LOCAL =
      List.of(Vec3.ZERO, new Vec3(120, -35, 4), new Vec3(-9_000, 14_000, -250));

  @ParameterizedTest
  @CsvSource({
    "51.94, -2.398, 107.6",
    "-37.8, 145.2, 30",
    "-16.8, 179.99, 5",
    "0, 0, 0",
    "78.2, 15.6, 4500"
  })
  void agreesWithProjBothWays(double latitude, double longitude, double height) {
    LocalFrame frame = new LocalFrame(new Geodetic(latitude, longitude, height));
    List<Vec3> expected = Gdal.degrees(LOCAL, frame.origin());
    for (int i = 0; i < LOCAL.size(); i++) {
      Geodetic theirs = new Geodetic(expected.get(i).y(), expected.get(i).x(), expected.get(i).z());
      Geodetic ours = frame.toGeodetic(LOCAL.get(i));
      assertThat(ours.latitudeDegrees()).isCloseTo(theirs.latitudeDegrees(), within(1e-10));
      assertThat(ours.longitudeDegrees()).isCloseTo(theirs.longitudeDegrees(), within(1e-10));
      assertThat(ours.height()).isCloseTo(theirs.height(), within(1e-5));
      assertThat(frame.toLocal(theirs).distanceTo(LOCAL.get(i))).isLessThan(1e-5);
    }
  }

  @Test
  void thePoleLiesAtThePublishedMinorAxis() {
    Vec3 pole = Vec3.Z.times(6_356_752.314_245);
    assertThat(new Geodetic(90, 0, 0).earthCentred().distanceTo(pole)).isLessThan(1e-6);
    assertThat(Geodetic.ofEarthCentred(pole).height()).isCloseTo(0, within(1e-6));
  }

  @Test
  void aPointCarriedBetweenFramesStaysWhereItIsOnTheEarth() {
    LocalFrame here = new LocalFrame(new Geodetic(42.29, -83.71, 272));
    LocalFrame there = new LocalFrame(new Geodetic(42.33, -83.65, 250));
    Geodetic post = new Geodetic(42.31, -83.7, 260);
    assertThat(here.from(there).apply(there.toLocal(post)).distanceTo(here.toLocal(post)))
        .isLessThan(1e-6);
  }
}
