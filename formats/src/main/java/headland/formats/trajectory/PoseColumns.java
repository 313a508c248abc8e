package headland.formats.trajectory;

import static headland.formats.text.Heading.find;

import headland.core.InputException;
import headland.core.Warnings;
import headland.formats.text.Heading;
import headland.formats.text.NumberTable;
import headland.formats.text.Separator;
import headland.formats.text.TimeColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a table keeps each part of a pose.
 *
 * @param values the columns of x, y, z, qw, qx, qy and qz
 */
record PoseColumns(String format, int time, String timeUnit, int[] values) {
  private static final List<String> NAMES = List.of("x", "y", "z", "qw", "qx", "qy", "qz");
  private static final String TIME = "t|ts|time|timestamps?|stamp|secs?|seconds";
  private static final String POSITION = "(t|p|pos|prsr|.*position|.*translation)?";
  private static final String QUATERNION = "(q|quat|rot|qrs|.*quaternion|.*orientation|.*rotation)";

  private static final int[] W_FIRST = {1, 2, 3, 4, 5, 6, 7};
  private static final int[] W_LAST = {1, 2, 3, 7, 4, 5, 6};
  private static final int POSE_WIDTH = 8;
  private static final int EUROC_WIDTH = 17;

  /** The layout and the order of the quaternion, in words. */
  String description() {
    return format + ", quaternion " + (values[3] < values[4] ? "w x y z" : "x y z w");
  }

  int width() {
    return Math.max(time, Arrays.stream(values).max().orElseThrow()) + 1;
  }

  /** The columns that a header names, if the table has one. */
  static Optional<PoseColumns> fromHeader(NumberTable table, Warnings warnings) {
    return table.headings().stream()
        .filter(header -> find(header, POSITION + "x") >= 0 && find(header, POSITION + "y") >= 0)
        .findFirst()
        .map(header -> named(header, table, warnings));
  }

  /** The columns that the shape of a table without a header implies. */
  static PoseColumns fromShape(NumberTable table, Warnings warnings) {
    int width = table.rows().getFirst().size();
    if (width == EUROC_WIDTH) {
      return new PoseColumns("EuRoC", 0, "", W_FIRST);
    }
    if (width != POSE_WIDTH) {
      throw table
          .rows()
          .getFirst()
          .problem(
              width
                  + " columns fit neither TUM (8), KITTI (12) nor EuRoC (17). Name them in a header"
                  + " line, such as t,x,y,z,qw,qx,qy,qz.");
    }
    PoseColumns tum = new PoseColumns("TUM", 0, "", W_LAST);
    if (table.separator() == Separator.SPACE
        || table.file().toString().toLowerCase(Locale.ROOT).endsWith(".tum")) {
      return tum;
    }
    PoseColumns assumed =
        table.separator() == Separator.TAB ? tum : new PoseColumns("CSV", 0, "", W_FIRST);
    warnings.add(
        "%s has no header and was read as %s. If that order is wrong, name the columns in a header"
            .formatted(table.file(), assumed.description()));
    return assumed;
  }

  private static PoseColumns named(List<Heading> header, NumberTable table, Warnings warnings) {
    int time = find(header, TIME);
    int[] values =
        NAMES.stream()
            .map(name -> name.startsWith("q") ? QUATERNION + name.substring(1) : POSITION + name)
            .mapToInt(pattern -> find(header, pattern))
            .toArray();
    int stamp = find(header, TimeColumn.HEADER_STAMP);
    requireAll(table, Math.max(time, stamp), values);
    String lengthUnit = header.get(values[0]).unit();
    if (!lengthUnit.matches("|m|metres|meters")) {
      throw new InputException(
          table.file() + " gives positions in " + lengthUnit + ". Convert them to metres.");
    }
    if (stamp >= 0) {
      int held = TimeColumn.stampUnlessFrozen(table.file(), table.rows(), stamp, time, warnings);
      return new PoseColumns("rostopic", held, "", values);
    }
    boolean euroc = header.get(values[0]).name().equals("prsrx");
    boolean tum = table.separator() == Separator.SPACE && Arrays.equals(values, W_LAST);
    return new PoseColumns(
        euroc ? "EuRoC" : tum ? "TUM" : "CSV", time, header.get(time).unit(), values);
  }

  private static void requireAll(NumberTable table, int time, int[] values) {
    List<String> missing = new ArrayList<>(time < 0 ? List.of("t") : List.of());
    IntStream.range(0, values.length)
        .filter(i -> values[i] < 0)
        .mapToObj(NAMES::get)
        .forEach(missing::add);
    if (!missing.isEmpty()) {
      throw new InputException(
          "%s has no column for %s. A pose needs t,x,y,z,qw,qx,qy,qz, in any order."
              .formatted(table.file(), String.join(", ", missing)));
    }
  }
}
