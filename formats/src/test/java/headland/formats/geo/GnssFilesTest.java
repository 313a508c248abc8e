package headland.formats.geo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.message.GnssFix.Status;
import headland.core.recording.Topic.Sensor;
import headland.core.testing.Gdal;
import headland.core.testing.TestData;
import headland.formats.csv.MessageTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GnssFilesTest {
  /** 2023-11-14T22:13:20.25Z. */
  private static final long TIME = 1_700_000_000_250_000_000L;

  private final Warnings warnings = new Warnings();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "time,latitude,longitude,altitude\n1700000000.25,51.5,-2.25,100.5",
        "\ufeffRun 3\r\nAlt (m);Lon;Lat;Timestamp\r\nm;deg;deg;s\r\n100,5;-2,25;51,5;1700000000,25\r\n;;;\r\n",
        "# t lat lon h\n1700000000250000000,51.5,-2.25,100.5",
        "unix_time,lat_deg,lng_deg,altitude [mm]\n1700000000250,51.5,-2.25,100500",
        "sec,nanosec,lat,lon,elevation,ellipsoidal height\n1700000000,250000000,51.5,-2.25,50,100.5",
        "time,lat,N/S,lon,E/W,alt,geoid_sep\n2023-11-14T22:13:20.25Z,51.5,N,2.25,W,50.5,50",
        "time\tlat\tlon\talt\n2023-11-14 23:13:20.250+01:00\t51°30'00\"N\t2°15' W\t100.5",
        "date,utc,x,y,lat,lon,height\n2023/11/14,22:13:20.25,1,2,51.5,-2.25,100.5"
      })
  void readsTheSameFixHoweverItIsWritten(String text) throws IOException {
    assertThat(read(text))
        .containsExactly(new GnssFix(TIME, Status.AUTONOMOUS, 51.5, -2.25, 100.5, Mat3.ZERO));
    assertThat(warnings.lines()).isEmpty();
  }

  @Test
  void readsWhatExportWrites() throws IOException {
    Mat3 covariance = new Mat3(new Vec3(4, 1, 2), new Vec3(1, 5, 3), new Vec3(2, 3, 6));
    List<GnssFix> fixes =
        List.of(
            new GnssFix(TIME, Status.NO_FIX, Double.NaN, Double.NaN, Double.NaN, Mat3.ZERO),
            new GnssFix(TIME + 1, Status.RTK_FIXED, 51.5, -2.25, 100.5, covariance),
            new GnssFix(TIME + 2, Status.SATELLITE_AUGMENTED, 51.5, -1e-4, Double.NaN, Mat3.ZERO));
    StringBuilder text = new StringBuilder(String.join(",", MessageTable.columns(Sensor.GNSS)));
    fixes.forEach(
        fix -> text.append('\n').append(String.join(",", MessageTable.rows(fix).getFirst())));

    assertThat(read(text.toString())).isEqualTo(fixes);
    assertThat(warnings.lines()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void readsRostopicByItsStampsUnlessTheyAreFrozen(boolean frozen) throws IOException {
    StringBuilder text =
        new StringBuilder(
            "%time,field.header.seq,field.header.stamp,field.header.frame_id,field.status.status,field.status.service,field.latitude,field.longitude,field.altitude");
    for (int i = 0; i < 9; i++) {
      text.append(",field.position_covariance").append(i);
    }
    text.append(",field.position_covariance_type");
    for (int i = 0; i < 4; i++) {
      text.append(
          "\n%d,7,%d,gps,%d,1,51.5,-2.25,100.5,4.0,0.0,0.0,0.0,4.0,0.0,0.0,0.0,9.0,%d"
              .formatted(TIME + 50 + i, frozen ? 0 : TIME + i, i - 1, i % 2));
    }
    List<GnssFix> fixes = read(text.toString());

    assertThat(fixes.getFirst().time()).isEqualTo(frozen ? TIME + 50 : TIME);
    assertThat(fixes)
        .extracting(GnssFix::status)
        .containsExactly(
            Status.NO_FIX, Status.AUTONOMOUS, Status.SATELLITE_AUGMENTED, Status.GROUND_AUGMENTED);
    assertThat(fixes.get(1).covariance()).isEqualTo(Mat3.diagonal(new Vec3(4, 4, 9)));
    assertThat(fixes.get(2).hasCovariance()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "fix quality, 0, 1, AUTONOMOUS",
    "status, 0, 4, RTK_FIXED",
    "status, -1, 0, AUTONOMOUS",
    "fix_type, 1, 3, AUTONOMOUS",
    "Solution status, none, RTK Float, RTK_FLOAT"
  })
  void knowsTheScalesOfStatus(String title, String none, String some, Status expected)
      throws IOException {
    assertThat(read("t,lat,lon,%s\n1,51,2,%s\n2,51,2,%s".formatted(title, none, some)))
        .extracting(GnssFix::status)
        .containsExactly(Status.NO_FIX, expected);
  }

  @ParameterizedTest
  @CsvSource({
    "sde;sdn;sdu, 1;2;3, 1, 4, 9",
    "hAcc [cm];vAcc;acc_x, 200;3;7, 4, 4, 9",
    "sigma, 2, 4, 4, 16",
    "acc_x;acc_y;acc_z, 1;1;9, 0, 0, 0"
  })
  void squaresStandardDeviations(String titles, String cells, double east, double north, double up)
      throws IOException {
    assertThat(read("t;lat;lon;" + titles + "\n1;51;2;" + cells).getFirst().covariance())
        .isEqualTo(Mat3.diagonal(new Vec3(east, north, up)));
  }

  @Test
  void sortsAndTakesNothingFaultyForAPosition() throws IOException {
    List<GnssFix> fixes =
        read(
            "t,lat,lon,alt\n,0,0,0\n5,51,2,107637\n1,0,0,0\n2,nan,nan,\n3,51,2,\n3,51,2,\n4,,,\n6,51,2,9\n7,51,2");

    assertThat(fixes)
        .extracting(fix -> fix.time() / 1_000_000_000)
        .containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
    assertThat(fixes.stream().filter(fix -> fix.status() != Status.NO_FIX).map(GnssFix::height))
        .containsExactly(Double.NaN, Double.NaN, 9.0);
    assertThat(String.join("\n", warnings.lines()))
        .contains(
            "no fix (3 times)",
            "repeats a time",
            "1 of its rows have no time",
            "altitude [mm]",
            "last line is incomplete");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Easting,Northing,Height", "x,y,z"})
  void unprojectsAGrid(String titles) throws IOException {
    Vec3 grid = Gdal.project(List.of(new Vec3(-2.25, 51.5, 0)), "EPSG:32630").getFirst();
    Path file = write("time," + titles + "\n1," + grid.x() + "," + grid.y() + ",100.5");
    GnssFix fix = GnssFiles.read(file, Optional.of(Crs.named("32630")), TIME, warnings).getFirst();

    assertThat(fix.latitudeDegrees()).isCloseTo(51.5, within(1e-9));
    assertThat(fix.longitudeDegrees()).isCloseTo(-2.25, within(1e-9));
    assertThat(fix.height()).isEqualTo(100.5);
  }

  @Test
  void datesAnNmeaLogByTheRecordingAndMakesItsHeightsEllipsoidal() throws IOException {
    String rest = ",5130.000,N,00215.000,W,4,12,0.8,50.5,M,50.0,M,,\n";
    List<GnssFix> fixes = read("$GPGGA,235959.00" + rest + "$GPGGA,000001.00" + rest);

    assertThat(fixes)
        .extracting(fix -> Instant.ofEpochSecond(0, fix.time()).toString())
        .containsExactly("2023-11-14T23:59:59Z", "2023-11-15T00:00:01Z");
    assertThat(fixes.getFirst().at(0))
        .isEqualTo(new GnssFix(0, Status.RTK_FIXED, 51.5, -2.25, 100.5, Mat3.ZERO));
    assertThat(warnings.lines()).anyMatch(line -> line.contains("dated from 2023-11-14"));
  }

  @Test
  void readsEveryRowOfNclt() throws IOException {
    Path file = TestData.path("lidar/nclt-2013-01-10-keyframes/gnss.csv");
    List<GnssFix> fixes = GnssFiles.read(file, Optional.empty(), 0, warnings);

    assertThat(fixes).hasSize(Files.readAllLines(file).size() - 1);
    assertThat(fixes.getFirst())
        .isEqualTo(
            new GnssFix(
                1_357_847_247_396_864_000L,
                Status.AUTONOMOUS,
                42.293904856,
                -83.708367476,
                272.806,
                Mat3.ZERO));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,51,2,9|has no header",
        "lat,lon,alt/51,2,9|no column of times",
        "t,easting,northing/1,552000,5705000|--crs",
        "t,lat,lon/1,5130.2,215.1|decimal degrees",
        "t,lat [rad],lon [rad]/1,0.9,0.1|Convert it to degrees",
        "t,lat,lon/1,51,5,2,25|5 cells stand below 3 titles",
        "t,lat,lon/22:13:20,51,2|not a date and time",
        "t,lat,lon,status/1,51,2,lost|the status 'lost' is unknown",
        "t,lat,lon/1.7E+09,51,2/1.7E+09,51.1,2/1.7E+09,51.2,2|rounded the times"
      })
  void refusesWhatItWouldMisread(String text, String cause) {
    assertThatThrownBy(() -> read(text.replace('/', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("gnss.csv", cause);
  }

  private List<GnssFix> read(String text) throws IOException {
    return GnssFiles.read(write(text), Optional.empty(), TIME, warnings);
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("gnss.csv"), text);
  }
}
