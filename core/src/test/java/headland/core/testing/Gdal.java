package headland.core.testing;

import static java.util.stream.Collectors.joining;

import headland.core.geodesy.Geodetic;
import headland.core.geometry.Vec3;
import java.util.Arrays;
import java.util.List;

/** GDAL's programs, and through them PROJ, as oracles. */
public final class Gdal {
  private Gdal() {}

  public static String run(String program, Object... arguments) {
    return TestData.run(TestData.program(program), "", arguments);
  }

  /** What {@code gdaltransform} with these options makes of the points. */
  public static List<Vec3> transform(List<Vec3> points, Object... options) {
    String input =
        points.stream().map(p -> p.x() + " " + p.y() + " " + p.z() + "\n").collect(joining());
    return TestData.run(TestData.program("gdaltransform"), input, options)
        .lines()
        .map(line -> Arrays.stream(line.split(" ")).mapToDouble(Double::parseDouble).toArray())
        .map(values -> Vec3.of(values, 0))
        .toList();
  }

  /** The longitudes, latitudes and heights of points given east, north and up of an origin. */
  public static List<Vec3> degrees(List<Vec3> local, Geodetic origin) {
    return transform(
        local,
        "-ct",
        "+proj=pipeline +step +inv +proj=topocentric +ellps=WGS84 +lat_0=%s +lon_0=%s +h_0=%s"
                .formatted(origin.latitudeDegrees(), origin.longitudeDegrees(), origin.height())
            + " +step +inv +proj=cart +ellps=WGS84 +step +proj=unitconvert +xy_in=rad +xy_out=deg");
  }

  /** Longitudes and latitudes in a system given by code or as text, with their heights kept. */
  public static List<Vec3> project(List<Vec3> degrees, String system) {
    return transform(degrees, "-s_srs", "EPSG:4326", "-t_srs", system);
  }
}
