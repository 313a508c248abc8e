package headland.formats.geo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geodesy.ControlPoint;
import headland.core.geodesy.ControlPoint.AtTime;
import headland.core.geodesy.ControlPoint.InMap;
import headland.core.geodesy.Geodetic;
import headland.core.geometry.Vec3;
import headland.core.testing.Gdal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ControlFileTest {
  private static final Optional<Crs> UTM = Optional.of(Crs.named("32630"));

  private final Warnings warnings = new Warnings();

  @TempDir Path folder;

  @Test
  void keepsATotalStationsFrameAndBothWaysOfSayingWhere() throws IOException {
    ControlFile control =
        read(
            """
            Survey of tunnel 2
            Point;Northing;Easting;Elevation;Sigma [mm];Time;Map X;Map Y;Map Z
            St. 1;5000;1000,5;10;5;1700000000,5
            ;5020;1000;11;;;1;2;3,5
            St. 1;5000;1000,5;10;5;1700007200
            """,
            Optional.empty());

    assertThat(control.frame()).isEmpty();
    assertThat(control.points())
        .containsExactly(
            new ControlPoint(
                "St. 1", new Vec3(1000.5, 5000, 10), 0.005, new AtTime(1_700_000_000_500_000_000L)),
            new ControlPoint(
                "point 2", new Vec3(1000, 5020, 11), 0.02, new InMap(new Vec3(1, 2, 3.5))),
            new ControlPoint(
                "St. 1",
                new Vec3(1000.5, 5000, 10),
                0.005,
                new AtTime(1_700_007_200_000_000_000L)));
    assertThat(warnings.lines()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void putsPointsOnTheEarthInTrueMetresAboutTheFirst(boolean projected) throws IOException {
    Geodetic origin = new Geodetic(53.27, -0.12, 95);
    List<Vec3> local = List.of(Vec3.ZERO, new Vec3(800, -300, 4));
    List<Vec3> degrees = Gdal.degrees(local, origin);
    StringBuilder text =
        new StringBuilder(projected ? "x,y,z,time" : "longitude,latitude,altitude,time");
    for (Vec3 p : projected ? Gdal.project(degrees, "EPSG:32630") : degrees) {
      text.append("\n%s,%s,%s,2023-11-14T22:13:20Z".formatted(p.x(), p.y(), p.z()));
    }
    ControlFile control = read(text.toString(), UTM);

    assertThat(control.frame().orElseThrow().toLocal(origin).norm()).isLessThan(1e-4);
    assertThat(control.points().getLast().surveyed().distanceTo(local.getLast())).isLessThan(1e-4);
    assertThat(control.points().getLast().where())
        .isEqualTo(new AtTime(1_700_000_000_000_000_000L));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "lat,lon,alt/51,2,9|does not say where",
        "lat,lon,time/51,2,9|line 2: a surveyed point needs two coordinates and a height",
        "lat,lon,alt,time/51,2,9,1/51,-2,9,2|line 3: this point is over 50 km",
        "lat,lon,alt,time/51,2,9,|needs a time",
        "lat,lon,alt,time,map_x,map_y,map_z/51,2,9,1,0,0,0|both a time and a place",
        "lat,lon,alt,time,sigma/51,2,9,1,0|above zero",
        "lat,lon,alt,time/51,2,9,1700000000250|unclear unit",
        "x [ft],y [ft],z [ft],time/1,2,3,4|Convert it to metres",
        "x,y,z,time/5705000,552000,9,1|not swapped"
      })
  void refusesAFaultyRow(String text, String cause) {
    assertThatThrownBy(() -> read(text.replace('/', '\n'), UTM))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("control.csv", cause);
  }

  @Test
  void saysWhenALocalFrameMayHaveBeenTakenForAGrid() throws IOException {
    read("x,y,z,time\n1000,5000,10,1", UTM);
    assertThat(warnings.lines()).singleElement().asString().contains("as small as a local frame's");
  }

  private ControlFile read(String text, Optional<Crs> crs) throws IOException {
    return ControlFile.read(Files.writeString(folder.resolve("control.csv"), text), crs, warnings);
  }
}
