package headland.formats.geo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import headland.core.geodesy.Geodetic;
import headland.core.geometry.Vec3;
import headland.core.testing.Gdal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrsTest {
  @ParameterizedTest
  @CsvSource({
    "51.94, -2.4, 32630",
    "-37.8, 145.2, 32755",
    "0, 0, 32631",
    "-0.1, -0.1, 32730",
    "42.3, 276.3, 32617",
    "-16.8, 180, 32701",
    "60.4, 5.3, 32632",
    "52.4, 5.3, 32631"
  })
  void choosesTheZoneAndHemisphere(double latitude, double longitude, int code) {
    Geodetic position = new Geodetic(latitude, longitude, 0);
    assertThat(Crs.utmAt(position).code()).isEqualTo(code);
    assertThat(Crs.utmAt(position).reaches(position)).isTrue();
  }

  /** One system for each kind of projection and of datum. */
  @ParameterizedTest
  @CsvSource({
    "32630, 51.94, -2.4, false",
    "32755, -37.8, 145.2, false",
    "25833, 60.4, 5.3, false",
    "7855, -37.8, 145.2, false",
    "27700, 53.27, -0.52, true",
    "2154, 44.8, -0.6, false",
    "24200, 18.1, -77.3, true",
    "5070, 42.29, -83.71, false",
    "3035, 41.7, 0.5, false",
    "31600, 45.9, 25.0, true",
    "3068, 52.5, 13.3, true",
    "27200, -39.6, 176.8, true",
    "5514, 49.2, 16.6, true",
    "3375, 3.1, 101.7, false",
    "2056, 46.2, 7.3, true"
  })
  void projectsAsGdalDoesGivenItsText(int code, double latitude, double longitude, boolean shifts) {
    Crs crs = Crs.named("EPSG:" + code);
    Geodetic position = new Geodetic(latitude, longitude, 0);
    Vec3 expected = Gdal.project(List.of(new Vec3(longitude, latitude, 0)), bound(crs)).getFirst();

    assertThat(crs.project(position).distanceTo(new Vec3(expected.x(), expected.y(), 0)))
        .isLessThan(1e-3);
    assertThat(
            crs.unproject(crs.project(position)).earthCentred().distanceTo(position.earthCentred()))
        .isLessThan(1e-4);
    assertThat(crs.reaches(position)).isTrue();
    assertThat(crs.shiftsDatum()).isEqualTo(shifts);
  }

  @ParameterizedTest
  @ValueSource(ints = {32630, 32755, 25832, 7855, 27700})
  void gdalKnowsTheSystemByItsTextAlone(int code) {
    String anonymous =
        Crs.named("" + code).wkt().replace(",AUTHORITY[\"EPSG\",\"" + code + "\"]", "");
    assertThat(Gdal.run("gdalsrsinfo", "-o", "epsg", anonymous).strip()).endsWith("EPSG:" + code);
  }

  @ParameterizedTest
  @ValueSource(strings = {"EPSG:27700", "epsg 27700", " 27700 ", "urn:ogc:def:crs:EPSG::27700"})
  void readsACodeAsItIsTyped(String text) {
    assertThat(Crs.named(text)).hasToString("EPSG:27700 (OSGB 1936 / British National Grid)");
  }

  @ParameterizedTest
  @CsvSource({
    "utm, is not an EPSG code",
    "99999, is unknown",
    "4326, (WGS 84) is not a projection",
    "4978, is not a projection",
    "2263, is not in metres",
    "7405, its horizontal part",
    "2053, does not count east and north",
    "3857, uses a projection that Headland lacks",
    "26717, needs a grid"
  })
  void refusesWhatAMapCannotBeProjectedTo(String text, String cause) {
    assertThatThrownBy(() -> Crs.named(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void reachesTheNextZoneButNotAnotherContinent() {
    Crs britain = Crs.named("27700");
    assertThat(Crs.named("32630").reaches(new Geodetic(52, 4, 0))).isTrue();
    assertThat(Crs.named("32630").reaches(new Geodetic(-40, 177, 0))).isFalse();
    assertThat(britain.reaches(new Geodetic(Double.NaN, 0, 0))).isFalse();
    assertThatThrownBy(() -> britain.requireReach(new Geodetic(42.29, -83.71, 0)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("such as EPSG:32617");
  }

  /** Without the codes, for which GDAL would put in its own definition. */
  private static String bound(Crs crs) {
    return crs.wkt().replaceAll(",AUTHORITY\\[[^]]*]", "");
  }
}
