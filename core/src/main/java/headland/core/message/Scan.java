package headland.core.message;

import headland.core.cloud.Cloud;

/**
 * One sweep of a LiDAR. Each point is in the LiDAR's frame as it stood at that point's time. The
 * points may come in any order, and there may be none.
 *
 * @param time of the sweep's last point
 * @param ages for each point, the seconds by which it came before {@code time}; empty when the
 *     points have no times of their own
 */
public record Scan(long time, Cloud points, float[] ages) implements Message {
  public Scan {
    if (ages.length != 0 && ages.length < points.size()) {
      throw new IllegalArgumentException(ages.length + " ages for " + points.size() + " points");
    }
  }

  /** A scan whose points have no times, and so will not be deskewed. */
  public static Scan untimed(long time, Cloud points) {
    return new Scan(time, points, new float[0]);
  }

  public boolean hasPointTimes() {
    return ages.length != 0;
  }

  @Override
  public Scan at(long time) {
    return new Scan(time, points, ages);
  }
}
