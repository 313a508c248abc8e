package headland.formats.geo;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import headland.core.InputException;
import headland.core.cloud.Cloud;
import headland.core.geodesy.Geodetic;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.testing.Gdal;
import headland.core.testing.TestData;
import headland.formats.cloud.CloudFormat;
import headland.formats.cloud.CloudWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other programs find what Headland writes where PROJ says that it is. */
class PlacementTest {
  /** At the edge of its zone, where grid north is 2 degrees from true north. */
  private static final LocalFrame FRAME = new LocalFrame(new Geodetic(53.27, -0.12, 95));

  private static final Georeference UTM = new Georeference(FRAME, Crs.utmAt(FRAME.origin()));

  /** The Earth has curved away by 2 m here. */
  private static final Vec3 FAR = new Vec3(4_000, -3_000, 10);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(doubles = {64, 900})
  void projectsACloudOfAnySizeAsItDoesSinglePoints(double side) {
    Cloud points = scattered(2000, side);
    Georeference british = new Georeference(FRAME, Crs.named("27700"));
    List<Double> errors = new ArrayList<>();
    british.project(
        points,
        FAR,
        (piece, origin) -> {
          for (int i = 0; i < piece.size(); i++) {
            Vec3 exact = british.project(FAR.plus(points.point((int) piece.intensity()[i])));
            errors.add(origin.plus(piece.point(i)).distanceTo(exact));
          }
        });
    assertThat(errors).hasSize(2000).allMatch(error -> error < 3e-4);
  }

  @Test
  void laspyFindsTheSystemAndEachPointInIt() {
    Path file = folder.resolve("map.las");
    Cloud dim = scattered(2, 50);
    Cloud bright = scattered(60, 50);
    try (CloudWriter writer = CloudWriter.open(file, CloudFormat.LAS, Optional.of(UTM))) {
      // The second changes the scale of intensity, so the records of the first are revised.
      writer.write(dim, Vec3.ZERO);
      writer.write(bright, FAR);
    }
    String wkt = TestData.runPython("src/test/python/read_las_crs.py", file).strip();
    List<Vec3> local = Stream.concat(each(dim, Vec3.ZERO), each(bright, FAR)).toList();
    List<Vec3> expected = Gdal.project(Gdal.degrees(local, FRAME.origin()), wkt);
    List<String> lines =
        TestData.runPython("src/test/python/read_with_laspy.py", file).lines().skip(2).toList();

    assertThat(Gdal.run("gdalsrsinfo", "-o", "epsg", wkt).strip()).isEqualTo("EPSG:32630");
    assertThat(lines).hasSameSizeAs(local);
    for (int i = 0; i < lines.size(); i++) {
      assertThat(Vec3.of(numbers(lines.get(i)), 0).distanceTo(expected.get(i))).isLessThan(1.1e-3);
    }
    assertThat(numbers(lines.get(1))[3]).isEqualTo(257);
  }

  @Test
  void plyStaysInTheLocalFrame() {
    for (Optional<Georeference> placed :
        List.of(Optional.of(UTM), Optional.<Georeference>empty())) {
      try (CloudWriter writer =
          CloudWriter.open(folder.resolve(placed.isPresent() + ".ply"), CloudFormat.PLY, placed)) {
        writer.write(scattered(10, 50), Vec3.X);
      }
    }
    assertThat(folder.resolve("true.ply")).hasSameBinaryContentAs(folder.resolve("false.ply"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"32630", "27700"})
  void gdalFindsTheHighestPointAtItsLatitudeAndLongitude(String code) {
    Path file = folder.resolve("heights.tif");
    Cloud tops = scattered(40, 60);
    try (HeightMap map =
        HeightMap.open(file, 0.1, Optional.of(new Georeference(FRAME, Crs.named(code))))) {
      for (double lower : new double[] {1, 0, 2}) {
        map.add(tops, FAR.minus(Vec3.Z.times(lower)));
      }
    }
    List<Vec3> degrees = Gdal.degrees(each(tops, FAR).toList(), FRAME.origin());
    double[] found = valuesAt(file, "-wgs84", degrees);

    for (int i = 0; i < tops.size(); i++) {
      assertThat(found[i]).isCloseTo(degrees.get(i).z(), within(1e-3));
    }
    assertThat(Gdal.run("gdalinfo", file))
        .contains("ID[\"EPSG\"," + code + "]]", "Float32", "NoData Value=-9999");
  }

  @Test
  void aDiagonalRoadDrivenTwiceTakesRoomByItsLengthAlone() throws IOException {
    Path file = folder.resolve("heights.tif");
    Vec3 start = new Vec3(-300.01, -300.01, 0);
    List<Vec3> road =
        IntStream.range(0, 300).mapToObj(i -> start.plus(new Vec3(13 * i, 13 * i, i))).toList();
    try (HeightMap map = HeightMap.open(file, 0.1, Optional.empty())) {
      road.forEach(place -> map.add(Cloud.allocate(1), place));
      // By now the first tiles have left memory.
      road.forEach(
          place -> map.add(Cloud.allocate(1), place.plus(new Vec3(0, 0, place.z() % 2 - 0.5))));
    }
    assertThat(valuesAt(file, "-geoloc", road))
        .containsExactly(
            road.stream().mapToDouble(place -> place.z() + place.z() % 2 / 2).toArray());
    assertThat(
            valuesAt(file, "-geoloc", List.of(start.plus(Vec3.X.times(0.1)), new Vec3(0, 3000, 0))))
        .containsOnly(HeightMap.NO_DATA);
    assertThat(Files.size(file)).isLessThan(21_000_000);
  }

  @Test
  void aHeightMapWithoutPointsIsValidAndOneOfAContinentIsRefused() {
    Path file = folder.resolve("heights.tif");
    HeightMap.open(file, 0.1, Optional.of(UTM)).close();
    assertThat(Gdal.run("gdalinfo", file)).contains("Size is 128, 128");

    HeightMap vast = HeightMap.open(file, 0.1, Optional.empty());
    vast.add(Cloud.allocate(1), Vec3.ZERO);
    vast.add(Cloud.allocate(1), new Vec3(1e6, 1e6, 0));
    assertThatThrownBy(vast::close)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("larger cells");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void ogrReadsThePathWithItsHeightsAndProperties(int poses) {
    Path file = folder.resolve("trajectory.geojson");
    List<Vec3> path = List.of(FAR, FAR.plus(new Vec3(30, 40, 0))).subList(0, poses);
    List<StampedPose> stamped =
        IntStream.range(0, poses)
            .mapToObj(i ->
                new StampedPose(
                    1_700_000_000_500_000_000L + i * 2_000_000_000L,
                    new Pose(Rotation.IDENTITY, path.get(i))))
            .toList();
    TrajectoryGeoJson.write(file, new Trajectory(stamped), FRAME);
    String info = Gdal.run("ogrinfo", "-al", "-q", file);

    assertThat(info)
        .contains(poses == 1 ? "POINT Z" : "LINESTRING Z", "start_time (Real) = 1700000000.5")
        .contains("end_time (Real) = 170000000" + (poses == 1 ? "0.5" : "2.5"))
        .contains("length (Real) = " + 50 * (poses - 1));
    double[] found = numbers(info.substring(info.lastIndexOf('(') + 1, info.lastIndexOf(')')));
    Vec3 expected = Gdal.degrees(path, FRAME.origin()).getLast();
    Vec3 miss = Vec3.of(found, found.length - 3).minus(expected);
    assertThat(Math.hypot(miss.x(), miss.y())).isLessThan(1e-9);
    assertThat(miss.z()).isCloseTo(0, within(1e-3));
  }

  /** In a cube, each with its index as its intensity. */
  private static Cloud scattered(int count, double side) {
    Random random = new Random(count);
    Cloud cloud = Cloud.allocate(count);
    for (int i = 0; i < count; i++) {
      cloud.x()[i] = random.nextFloat((float) side);
      cloud.y()[i] = random.nextFloat((float) side);
      cloud.z()[i] = random.nextFloat((float) side);
      cloud.intensity()[i] = i;
    }
    return cloud;
  }

  private static Stream<Vec3> each(Cloud points, Vec3 origin) {
    return IntStream.range(0, points.size()).mapToObj(i -> origin.plus(points.point(i)));
  }

  private static double[] valuesAt(Path file, String frame, List<Vec3> places) {
    String input =
        places.stream().map(place -> place.x() + " " + place.y() + "\n").collect(joining());
    return numbers(
        TestData.run(TestData.program("gdallocationinfo"), input, "-valonly", frame, file));
  }

  private static double[] numbers(String text) {
    return Arrays.stream(text.strip().split("[\\s,]+")).mapToDouble(Double::parseDouble).toArray();
  }
}
