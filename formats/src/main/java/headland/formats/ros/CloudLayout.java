package headland.formats.ros;

/**
 * How a spinning LiDAR's ROS driver lays out its clouds. A scan has no beam numbers, so a point's
 * ring is that of the nearest of {@code beams} evenly spread elevations.
 *
 * @param columns firings in a sweep
 * @param verticalField in radians, from the lowest beam to the highest, centred on the horizon
 */
public record CloudLayout(
    Driver driver, int beams, int columns, double verticalField, double sweepSeconds) {
  public static final CloudLayout OS0_64 =
      new CloudLayout(Driver.OUSTER, 64, 1024, Math.toRadians(90), 0.1);
  public static final CloudLayout VLP_16 =
      new CloudLayout(Driver.VELODYNE, 16, 1808, Math.toRadians(30), 0.1);

  /** Whose conventions a cloud follows. */
  public enum Driver {
    /**
     * 48 bytes a point, in a grid of beams (the top one first) by columns with zeros where nothing
     * returned. The stamp is the sweep's start, and {@code t} counts nanoseconds from it. A scan
     * whose points do not each have a cell of their own is written as a plain list.
     */
    OUSTER,
    /**
     * 22 bytes a point, returns only, with the bottom beam as ring zero. The stamp is the sweep's
     * end, and {@code time} is in negative seconds from it.
     */
    VELODYNE
  }
}
