package headland.formats.geo;

import static headland.formats.geo.PositionColumns.PREFIX;

import headland.core.message.GnssFix.Status;
import headland.formats.FixCodes;
import headland.formats.text.NamedTable;
import headland.formats.text.Row;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** The column, if a table has one, that says in words or numbers how each fix was found. */
final class StatusColumn {
  private static final String QUALITY = PREFIX + "(gga)?(quality|qual)(indicator)?";
  private static final String STATUS = PREFIX + "(status|solution)(status|type)?";
  private static final String DIMENSIONS = "(gps|gnss)?fix(type|mode)";
  private static final Pattern CODE = Pattern.compile("-?\\d{1,3}([.,]0*)?");

  private final int column;
  private final IntFunction<Status> codes;

  StatusColumn(NamedTable table) {
    column = table.find(QUALITY, STATUS, DIMENSIONS, "(gps|gnss)?fix");
    String name = column < 0 ? "" : table.header().get(column).name();
    if (name.matches(DIMENSIONS)) {
      // The scales of u-blox, MAVLink and GSA agree only on where fixes begin.
      codes = code -> code < 2 ? Status.NO_FIX : Status.AUTONOMOUS;
    } else if (name.matches(STATUS) && (name.endsWith("statusstatus") || !exceedsRos(table))) {
      codes = FixCodes::ofRos;
    } else {
      codes = FixCodes::ofGga;
    }
  }

  /** A row that does not say claims a plain fix. */
  Status read(Row row) {
    String text = row.textOrEmpty(column);
    if (CODE.matcher(text).matches()) {
      return codes.apply((int) row.number(column));
    }
    return switch (text.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "")) {
      case "nofix", "none", "invalid", "nosolution", "void", "v", "false", "no", "nan", "dr" ->
          Status.NO_FIX;
      case "",
          "autonomous",
          "single",
          "standalone",
          "gps",
          "gnss",
          "2d",
          "3d",
          "2dfix",
          "3dfix",
          "valid",
          "ok",
          "a",
          "true",
          "yes" ->
          Status.AUTONOMOUS;
      case "satelliteaugmented", "sbas", "dgps", "dgnss", "differential" ->
          Status.SATELLITE_AUGMENTED;
      case "groundaugmented", "gbas", "rtk" -> Status.GROUND_AUGMENTED;
      case "rtkfloat", "floatrtk", "float" -> Status.RTK_FLOAT;
      case "rtkfixed", "rtkfix", "fixedrtk", "fixed", "fix" -> Status.RTK_FIXED;
      default ->
          throw row.problem(
              "the status '%s' is unknown. Write no_fix, single, dgps, rtk_float or rtk_fixed, or delete the column."
                  .formatted(row.quoted(column)));
    };
  }

  /** ROS stops at 2, so a 4 or a 5 shows that the codes are those of GGA. */
  private boolean exceedsRos(NamedTable table) {
    return table.rows().stream()
        .anyMatch(row -> CODE.matcher(row.textOrEmpty(column)).matches() && row.number(column) > 2);
  }
}
