package headland.formats.geo;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geodesy.ControlPoint;
import headland.core.geodesy.ControlPoint.AtTime;
import headland.core.geodesy.ControlPoint.InMap;
import headland.core.geodesy.ControlPoint.Where;
import headland.core.geodesy.Geodetic;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.Vec3;
import headland.formats.text.NamedTable;
import headland.formats.text.NamedTimes;
import headland.formats.text.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Turns the rows of a table into control points. Each one counts, so a faulty row is refused. */
final class ControlTable {
  /** Wider than a run: a point beyond it has a slip in a sign or a digit. */
  private static final double MAX_SPREAD_METRES = 50_000;

  /** Larger than any coordinate on Earth. */
  private static final double MAX_METRES = 1e9;

  /** Times below this are in seconds. Points are too far apart for their steps to show the unit. */
  private static final double MAX_SECONDS = 1e10;

  private static final double MIN_CALENDAR_NANOS = 1e17;

  private final NamedTable table;
  private final Warnings warnings;
  private final PositionColumns positions;
  private final Optional<Crs> grid;
  private final int name;
  private final int sigma;
  private final int time;
  private final int[] inMap;

  ControlTable(Path file, Optional<Crs> crs, Warnings warnings) {
    this.warnings = warnings;
    table = PositionColumns.table(file, "name,latitude,longitude,altitude,time");
    positions = new PositionColumns(table, warnings);
    grid = crs.filter(_ -> !positions.isGeodetic());
    name = table.find("(point)?name|label", "(point|pt)?(id|no|number)|point|station|marker|gcp");
    sigma = table.find(CovarianceColumns.SIGMA);
    time = NamedTimes.column(table);
    inMap =
        Stream.of("x", "y", "z").mapToInt(a -> table.find("map" + a + "|" + a + "map")).toArray();
    if (time < 0 && inMap[0] < 0) {
      throw new InputException(
          file
              + " does not say where its points are in the run. Add a column 'time', for when the robot stood on each, or 'map_x,map_y,map_z'.");
    }
  }

  ControlFile read() {
    Row first = table.rows().getFirst();
    Optional<LocalFrame> frame = onEarth(first).map(LocalFrame::new);
    positions.check(first, grid, warnings);
    PrimitiveIterator.OfLong times = times().iterator();
    List<ControlPoint> points = new ArrayList<>();
    for (Row row : table.rows()) {
      Vec3 surveyed = frame.flatMap(f -> onEarth(row).map(f::toLocal)).orElseGet(() -> given(row));
      if (!points.isEmpty()
          && !(surveyed.distanceTo(points.getFirst().surveyed()) < MAX_SPREAD_METRES)) {
        throw row.problem(
            "this point is over 50 km from the first. Check the signs and digits of both.");
      }
      Where where = isTimed(row) ? new AtTime(times.nextLong()) : new InMap(picked(row));
      String label =
          row.textOrEmpty(name).isEmpty() ? "point " + (points.size() + 1) : row.text(name);
      points.add(new ControlPoint(label, surveyed, sigma(row), where));
    }
    return new ControlFile(List.copyOf(points), frame);
  }

  private Optional<Geodetic> onEarth(Row row) {
    Vec3 position = given(row);
    return positions.isGeodetic()
        ? Optional.of(PositionColumns.inDegrees(position))
        : grid.map(crs -> crs.unproject(position));
  }

  private Vec3 given(Row row) {
    Vec3 position = positions.read(row);
    if (!(position.norm() < MAX_METRES)) {
      throw row.problem(
          "a surveyed point needs two coordinates and a height. Complete or delete the line.");
    }
    return position;
  }

  private boolean isTimed(Row row) {
    boolean timed = !row.textOrEmpty(time).isEmpty();
    if (timed && !row.textOrEmpty(inMap[0]).isEmpty()) {
      throw row.problem(
          "this point has both a time and a place in the map. Keep the time only if the robot stood on it then.");
    }
    return timed;
  }

  private LongStream times() {
    List<Row> timed = table.rows().stream().filter(this::isTimed).toList();
    return timed.isEmpty()
        ? LongStream.empty()
        : LongStream.of(NamedTimes.read(table.with(timed), this::unitOf, warnings));
  }

  private String unitOf(double typical) {
    if (typical >= MAX_SECONDS && typical < MIN_CALENDAR_NANOS) {
      throw new InputException(
          table.file()
              + " has times in an unclear unit. Give it in the title, as in 'time [ms]' or 'time [ns]'.");
    }
    return typical < MAX_SECONDS ? "s" : "ns";
  }

  private Vec3 picked(Row row) {
    Vec3 position = new Vec3(metres(row, inMap[0]), metres(row, inMap[1]), metres(row, inMap[2]));
    if (!(position.norm() < MAX_METRES)) {
      throw row.problem(
          "this point needs a time, or all of map_x, map_y and map_z. Complete or delete the line.");
    }
    return position;
  }

  private double sigma(Row row) {
    double given = metres(row, sigma);
    if (given <= 0 || given > MAX_SPREAD_METRES) {
      throw row.problem("sigma must be a length above zero. Correct it, or leave it empty.");
    }
    return Double.isNaN(given) ? ControlFile.DEFAULT_SIGMA_METRES : given;
  }

  private double metres(Row row, int column) {
    return row.numberOrNaN(column) * table.metresPerUnit(column);
  }
}
