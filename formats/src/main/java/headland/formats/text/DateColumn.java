package headland.formats.text;

import headland.core.Warnings;
import headland.core.time.Nanos;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads times that are written as ISO 8601 dates, in one cell or two, as nanoseconds of UTC. */
final class DateColumn {
  private static final Pattern DATE_AND_TIME =
      Pattern.compile(
          "(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)[T ]+(\\d\\d?):(\\d\\d):(\\d\\d)(?:[.,](\\d{1,9}))?"
              + " *(?:Z|UTC|GMT)?([-+]\\d\\d(?::?\\d\\d)?)?",
          Pattern.CASE_INSENSITIVE);

  private DateColumn() {}

  /** {@code dateColumn} is -1 if the date is in the same cell as the time. */
  static long[] read(NamedTable table, int dateColumn, int column, Warnings warnings) {
    Heading heading = table.header().get(column);
    boolean zoned = (heading.name() + heading.unit()).contains("utc");
    boolean assumed = false;
    long[] times = new long[table.rows().size()];
    for (int i = 0; i < times.length; i++) {
      Row row = table.rows().get(i);
      String time = row.textOrEmpty(column);
      String date = time.matches("\\d\\d?:.*") ? row.textOrEmpty(dateColumn) + " " : "";
      Matcher parts = DATE_AND_TIME.matcher(date + time);
      try {
        times[i] = parse(parts);
      } catch (DateTimeException | ArithmeticException _) {
        throw row.problem(
            "'%s' is not a date and time. Write it as 2025-06-30T14:05:09.2Z, or in seconds."
                .formatted(row.quoted(column)));
      }
      assumed |= !zoned && time.matches("(\\d{4}[-/]\\d+[-/]\\d+[Tt ]+)?[\\d:.,]+");
    }
    if (assumed) {
      warnings.add(table.file() + " gives times without a zone, which were taken as UTC");
    }
    return times;
  }

  private static long parse(Matcher parts) {
    if (!parts.matches()) {
      throw new DateTimeException("Not ISO 8601");
    }
    LocalDateTime local =
        LocalDateTime.of(
            part(parts, 1),
            part(parts, 2),
            part(parts, 3),
            part(parts, 4),
            part(parts, 5),
            part(parts, 6));
    ZoneOffset zone = parts.group(8) == null ? ZoneOffset.UTC : ZoneOffset.of(parts.group(8));
    String fraction = parts.group(7) == null ? "" : parts.group(7);
    return Math.addExact(
        Math.multiplyExact(local.toEpochSecond(zone), Nanos.PER_SECOND),
        Long.parseLong(fraction + "0".repeat(9 - fraction.length())));
  }

  private static int part(Matcher parts, int group) {
    return Integer.parseInt(parts.group(group));
  }
}
