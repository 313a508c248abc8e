package headland.formats.cloud;

import headland.core.Warnings;
import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import headland.core.message.Scan;
import headland.formats.MalformedException;
import headland.formats.cloud.ReturnFilter.Fields;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns one LiDAR's point tables into scans, whatever their layout. Used by one thread. */
public final class ScanDecoder {
  private static final List<String> INTENSITY_NAMES =
      List.of("intensity", "scalar_intensity", "reflectivity", "reflectance", "signal", "i");
  private static final List<String> TIME_NAMES =
      List.of(
          "t",
          "time",
          "timestamp",
          "time_stamp",
          "offset_time",
          "time_offset",
          "timestamps",
          "stamps",
          "scalar_time",
          "scalar_timestamp");

  /** Up to here a {@code float} is within half a millimetre; no LiDAR sees so far. */
  private static final double LOCAL_METRES = 16_384;

  private final String source;
  private final Supplier<Optional<Spin>> spin;
  private final Warnings warnings;
  private final ReturnFilter returns = new ReturnFilter();
  private @Nullable Vec3 origin;

  /** Warnings will call the LiDAR {@code source}. */
  public ScanDecoder(String source, Warnings warnings) {
    this(source, Optional::empty, warnings);
  }

  /** The same. For a table without times, {@code spin} is asked whether they can be worked out. */
  public ScanDecoder(String source, Supplier<Optional<Spin>> spin, Warnings warnings) {
    this.source = source;
    this.spin = spin;
    this.warnings = warnings;
  }

  /**
   * The points that have a return, with their times.
   *
   * @param stamp the time that the message or the folder gives to the table
   */
  public Scan decode(PointTable table, long stamp) {
    return decode(table, stamp, 1);
  }

  /** The same. Several {@code rows} make a grid, in which zeros are empty cells and no fault. */
  public Scan decode(PointTable table, long stamp, long rows) {
    if (table.count() == 0) {
      warnOfScan("is empty");
      return Scan.untimed(stamp, Cloud.allocate(0));
    }
    Fields fields =
        new Fields(
            table.require("x"),
            table.require("y"),
            table.require("z"),
            table.find(INTENSITY_NAMES),
            table.find(TIME_NAMES));
    Cloud points = returns.keep(table, fields, origin(table, fields));
    warnOfDropped(points, rows > 1);
    if (fields.x().type() != FieldType.FLOAT32) {
      requireLocal(points);
    }
    if (fields.time() == null || !(returns.firstTime() < returns.lastTime())) {
      Optional<Scan> spun = spin.get().flatMap(turning -> turning.time(table, rows, points, stamp));
      warn(
          (fields.time() == null ? "have no times of their own" : "all have the same time")
              + (spun.isPresent()
                  ? ", so they were timed by their place in the LiDAR's turn"
                  : ", so the scan is not deskewed"));
      return spun.orElse(Scan.untimed(stamp, points));
    }
    Optional<SweepClock> clock = clock(fields.time(), stamp, table.count());
    if (clock.isEmpty()) {
      return Scan.untimed(stamp, points);
    }
    float[] ages = returns.ages(points.size(), clock.get().unit().seconds());
    return new Scan(clock.get().end(stamp), points, ages);
  }

  /** Which field times the points of {@code table}, and how, in words for the user. */
  public String describeTimes(PointTable table, long stamp) {
    PointField field = table.find(TIME_NAMES);
    boolean timed = decode(table, stamp).hasPointTimes();
    if (field == null) {
      return "no point times";
    }
    return timed
        ? field.name() + " is " + clock(field, stamp, table.count()).orElseThrow().meaning(stamp)
        : field.name() + " holds no usable times";
  }

  private Optional<SweepClock> clock(PointField field, long stamp, int points) {
    Optional<SweepClock> clock =
        SweepClock.of(field, returns.firstTime(), returns.lastTime(), points);
    if (clock.isEmpty()) {
      warn("have times that fit no sweep in any unit, so the scan is not deskewed");
      return clock;
    }
    if (!clock.get().hasUsualUnit()) {
      warn("have times that were read as " + clock.get().unit().name().toLowerCase(Locale.ROOT));
    }
    if (clock.get().disagreesWith(stamp)) {
      warn("are timed on another clock than their scan, whose time was taken as the first point's");
    }
    return clock;
  }

  /** Zero, unless the first return ever seen is georeferenced: then the whole metre nearest it. */
  private Vec3 origin(PointTable table, Fields fields) {
    for (int i = 0; origin == null && i < table.count(); i++) {
      double x = fields.x().read(table.data(), i);
      double y = fields.y().read(table.data(), i);
      double z = fields.z().read(table.data(), i);
      if (!ReturnFilter.isReturn(x, y, z)) {
        continue;
      }
      origin = Vec3.ZERO;
      // A far float32 has no precision left to keep, and is more likely one corrupt point.
      if (fields.x().type() != FieldType.FLOAT32 && new Vec3(x, y, z).norm() > LOCAL_METRES / 2) {
        origin = new Vec3(Math.rint(x), Math.rint(y), Math.rint(z));
        warn(
            "are georeferenced, not in the LiDAR's frame: to keep their precision, (%d, %d, %d) was subtracted from all"
                .formatted(Math.round(origin.x()), Math.round(origin.y()), Math.round(origin.z())));
      }
    }
    return origin == null ? Vec3.ZERO : origin;
  }

  private static void requireLocal(Cloud points) {
    for (int i = 0; i < points.size(); i++) {
      if (Math.abs(points.x()[i]) > LOCAL_METRES
          || Math.abs(points.y()[i]) > LOCAL_METRES
          || Math.abs(points.z()[i]) > LOCAL_METRES) {
        throw new MalformedException(
            "a point lies over 16 km from the first, too far to keep to a millimetre");
      }
    }
  }

  private void warnOfDropped(Cloud kept, boolean isGrid) {
    if (returns.metNonFinite()) {
      warnOfScan("has NaN or infinite points, which were dropped");
    }
    if (kept.size() == 0) {
      warnOfScan("is empty");
    } else if (returns.metZero() && !isGrid) {
      warnOfScan("has points at zero, which were dropped");
    }
  }

  private void warnOfScan(String predicate) {
    warnings.add("A scan in " + source + " " + predicate);
  }

  private void warn(String predicate) {
    warnings.add("The points of a scan in " + source + " " + predicate);
  }
}
