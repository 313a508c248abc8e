package headland.formats.geo;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geodesy.Geodetic;
import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.message.GnssFix.Status;
import headland.core.time.Nanos;
import headland.formats.text.NamedTable;
import headland.formats.text.NamedTimes;
import headland.formats.text.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns the rows of a table into fixes. */
final class FixTable {
  /** No ground is this far from the ellipsoid. Some drivers give millimetres and do not say so. */
  private static final double MAX_HEIGHT_METRES = 9_000;

  private static final double DAY_SECONDS = 86_400;

  private final NamedTable table;
  private final Warnings warnings;
  private final PositionColumns positions;
  private final StatusColumn statuses;
  private final CovarianceColumns covariances;

  /** Empty if the positions are in degrees. */
  private final Optional<Crs> grid;

  FixTable(Path file, Optional<Crs> crs, Warnings warnings) {
    this.warnings = warnings;
    table =
        timedRows(
            wholeRows(PositionColumns.table(file, "time,latitude,longitude,altitude"), warnings),
            warnings);
    positions = new PositionColumns(table, warnings);
    statuses = new StatusColumn(table);
    covariances = new CovarianceColumns(table);
    grid = crs.filter(_ -> !positions.isGeodetic());
    if (!positions.isGeodetic() && crs.isEmpty()) {
      throw new InputException(
          file
              + " has projected coordinates. Name their system with --crs, as in --crs EPSG:32630.");
    }
  }

  /** One for each row, in their order. */
  List<GnssFix> read(long nearTime) {
    long[] times = NamedTimes.read(table, time -> unitOf(time, nearTime), warnings);
    List<Row> claims = table.rows().stream().filter(this::claimsPosition).toList();
    if (!claims.isEmpty()) {
      // One wild row is a receiver's fault, but a wild typical row means that the table is misread.
      positions.check(claims.get(claims.size() / 2), grid, warnings);
    }
    List<GnssFix> fixes = new ArrayList<>();
    for (int i = 0; i < times.length; i++) {
      fixes.add(fix(times[i], table.rows().get(i)));
    }
    return fixes;
  }

  private boolean claimsPosition(Row row) {
    if (statuses.read(row) == Status.NO_FIX) {
      return false;
    }
    Vec3 position = positions.read(row);
    return Double.isFinite(position.x() + position.y()) && (position.x() != 0 || position.y() != 0);
  }

  private GnssFix fix(long time, Row row) {
    Status status = statuses.read(row);
    if (status == Status.NO_FIX) {
      return noFix(time);
    }
    Vec3 given = positions.read(row);
    Geodetic place = grid.map(crs -> crs.unproject(given)).orElse(PositionColumns.inDegrees(given));
    double latitude = place.latitudeDegrees();
    double longitude = place.longitudeDegrees();
    GnssFix claim =
        new GnssFix(time, status, latitude, longitude, given.z(), covariances.read(row));
    if (!claim.isOnEarth() || (given.x() == 0 && given.y() == 0)) {
      warnings.add(
          "A row of " + table.file() + " is at 0, 0 or at no place, and was read as no fix");
      return noFix(time);
    }
    Mat3 covariance = claim.hasCovariance() ? claim.covariance() : Mat3.ZERO;
    return new GnssFix(time, status, latitude, longitude, credible(given.z()), covariance);
  }

  private double credible(double height) {
    if (Math.abs(height) > MAX_HEIGHT_METRES) {
      warnings.add(
          "A height in "
              + table.file()
              + " is beyond any ground and was left out. If it is in millimetres, title it 'altitude [mm]'");
      return Double.NaN;
    }
    return height;
  }

  private static GnssFix noFix(long time) {
    return new GnssFix(time, Status.NO_FIX, Double.NaN, Double.NaN, Double.NaN, Mat3.ZERO);
  }

  /** Milliseconds and microseconds are believed only if they fall on the recording's date. */
  private static String unitOf(double time, long nearTime) {
    double near = Nanos.toSeconds(nearTime);
    if (near < 365 * DAY_SECONDS) {
      return "";
    }
    return Math.abs(time / 1e3 - near) < DAY_SECONDS
        ? "ms"
        : Math.abs(time / 1e6 - near) < DAY_SECONDS ? "us" : "";
  }

  /** Without the rows that a receiver gave before it knew the time, unless it never did. */
  private static NamedTable timedRows(NamedTable table, Warnings warnings) {
    int time = NamedTimes.column(table);
    List<Row> timed =
        table.rows().stream().filter(row -> !row.textOrEmpty(time).isEmpty()).toList();
    int untimed = table.rows().size() - timed.size();
    if (untimed > 0 && !timed.isEmpty()) {
      warnings.add(table.file() + ": " + untimed + " of its rows have no time and were left out");
    }
    return timed.isEmpty() ? table : table.with(timed);
  }

  /** Without a last row that its writer did not finish. */
  private static NamedTable wholeRows(NamedTable table, Warnings warnings) {
    List<Row> rows = table.rows();
    if (rows.size() > 1
        && rows.getLast().width()
            < Math.min(table.header().size(), rows.get(rows.size() - 2).width())) {
      warnings.add(table.file() + ": the last line is incomplete and was left out");
      return table.with(rows.subList(0, rows.size() - 1));
    }
    return table;
  }
}
