package headland.formats.geo;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geodesy.Geodetic;
import headland.core.geometry.Vec3;
import headland.formats.text.Heading;
import headland.formats.text.NamedTable;
import headland.formats.text.Row;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where a table keeps positions: as latitude and longitude or, failing those, on a grid. */
final class PositionColumns {
  /** What {@code rostopic} and loggers put before a name. */
  static final String PREFIX = "(field|gps|gnss|rtk|fix|wgs84)?";

  private static final String DEGREES = "(deg|degrees|dd|wgs84)?";
  private static final String LATITUDE = PREFIX + "(lat|latitude)" + DEGREES;
  private static final String LONGITUDE = PREFIX + "(lon|long|lng|longitude)" + DEGREES;
  private static final String EASTING = "(utm|grid)?(eastings?|east|e)";
  private static final String NORTHING = "(utm|grid)?(northings?|north|n)";
  private static final String X = "(utm)?x";
  private static final String Y = "(utm)?y";
  private static final String ELLIPSOIDAL =
      "ellip(s|soid|soidal)?(height|altitude|h)|(h|height|alt|altitude)(ell|ellipsoid|ellipsoidal)|hae";
  private static final String HEIGHT = PREFIX + "(height|h|z|utmz|up)";
  private static final String ALTITUDE = PREFIX + "(altitude|alt|elevation|elev|ele)";
  private static final String ABOVE_SEA =
      "(h|height|alt|altitude|elevation)?a?msl(height|alt|altitude)?|orthometric(height)?";
  private static final String SEPARATION =
      "geoid(al)?(separation|sep|height)|geosep|separation|undulation";

  /** A total station's or a robot's own frame stays this near to zero. Few places on a grid do. */
  private static final double LOCAL_METRES = 10_000;

  private final NamedTable table;
  private final boolean geodetic;
  private final int east;
  private final int north;
  private final int height;
  private final int separation;
  private final Vec3 metresPerUnit;

  PositionColumns(NamedTable table, Warnings warnings) {
    this.table = table;
    geodetic = hasBoth(table.header(), LONGITUDE, LATITUDE);
    boolean compass = hasBoth(table.header(), EASTING, NORTHING);
    east = table.find(geodetic ? LONGITUDE : compass ? EASTING : X);
    north = table.find(geodetic ? LATITUDE : compass ? NORTHING : Y);
    // Beside latitudes, a z belongs to some other frame unless there is no other height.
    height = table.find(ELLIPSOIDAL, PREFIX + "height", ALTITUDE, ABOVE_SEA, HEIGHT);
    String name = height < 0 ? "" : table.header().get(height).name();
    separation = name.matches(ALTITUDE + "|" + ABOVE_SEA) ? table.find(SEPARATION) : -1;
    if (name.matches(ABOVE_SEA) && separation < 0) {
      warnings.add(
          table.file()
              + " gives heights above sea level and no geoid separation, so they were taken as ellipsoidal");
    }
    metresPerUnit = new Vec3(unit(east), unit(north), table.metresPerUnit(height));
  }

  /** Reads a table that has positions; {@code example} is a header for the error if it has none. */
  static NamedTable table(Path file, String example) {
    return NamedTable.read(file, PositionColumns::areIn)
        .orElseThrow(() ->
            new InputException(
                file
                    + " has no header that names latitude and longitude, easting and northing, or x and y. Add one, such as "
                    + example
                    + "."));
  }

  boolean isGeodetic() {
    return geodetic;
  }

  /** As the row gives it, in degrees or metres east and north, then up. What it lacks is NaN. */
  Vec3 read(Row row) {
    double up = row.numberOrNaN(height) + (separation < 0 ? 0 : row.numberOrNaN(separation));
    return new Vec3(
        (geodetic ? Degrees.read(row, east, "EW") : row.numberOrNaN(east)) * metresPerUnit.x(),
        (geodetic ? Degrees.read(row, north, "NS") : row.numberOrNaN(north)) * metresPerUnit.y(),
        up * metresPerUnit.z());
  }

  /** A position as {@link #read} gives it, if that is in degrees. */
  static Geodetic inDegrees(Vec3 position) {
    return new Geodetic(position.y(), position.x(), position.z());
  }

  /** Refuses a row that is no place on Earth or, on a grid, not where {@code crs} is used. */
  void check(Row row, Optional<Crs> crs, Warnings warnings) {
    Vec3 position = read(row);
    if (geodetic && (Math.abs(position.y()) > 90 || Math.abs(position.x()) > 360)) {
      throw row.problem(
          "this latitude and longitude are no place on Earth. Give decimal degrees, and check that they are not swapped.");
    } else if (!geodetic && crs.isPresent()) {
      checkGrid(row, position, crs.get(), warnings);
    }
  }

  private void checkGrid(Row row, Vec3 position, Crs crs, Warnings warnings) {
    if (!crs.reaches(crs.unproject(position))) {
      throw row.problem(
          "this position lies outside "
              + crs
              + ". Check --crs, and that easting and northing are not swapped.");
    } else if (Math.hypot(position.x(), position.y()) < LOCAL_METRES) {
      warnings.add(
          table.file()
              + " has coordinates as small as a local frame's, which were taken to be in "
              + crs);
    }
  }

  private double unit(int column) {
    if (geodetic && !table.header().get(column).unit().matches("|º|[ne]|(dec(imal)?)?" + DEGREES)) {
      throw table.wrongUnit(column, "degrees");
    }
    return geodetic ? 1 : table.metresPerUnit(column);
  }

  private static boolean areIn(List<Heading> header) {
    return header.size() > 2
        && (hasBoth(header, LONGITUDE, LATITUDE)
            || hasBoth(header, EASTING, NORTHING)
            || hasBoth(header, X, Y));
  }

  private static boolean hasBoth(List<Heading> header, String first, String second) {
    return Heading.find(header, first) >= 0 && Heading.find(header, second) >= 0;
  }
}
