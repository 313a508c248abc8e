package headland.core.deskew;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.Trajectory;
import headland.core.message.Scan;
import headland.core.time.Nanos;

/** Where a sensor stood at any time, given the poses of the body that carries it. */
public record SensorPath(Trajectory worldFromBody, Pose bodyFromSensor) {
  /** Between poses that are further apart, a field robot may have done anything. */
  private static final long MAX_INTERVAL = 3 * Nanos.PER_SECOND / 2;

  /** One sweep: a LiDAR's first pose is at the end of its first scan. */
  private static final long MAX_EXTRAPOLATION = Nanos.PER_SECOND / 10;

  /** Blending matrices over a slice is out by 0.1 mm at 30 m, turning at 90 degrees a second. */
  private static final int SLICES = 32;

  /** Whether poses are near enough to {@code time} for {@link #at} to be trusted. */
  public boolean covers(long time) {
    return Math.abs(time - nearestKnown(time)) <= MAX_EXTRAPOLATION;
  }

  /** The sensor's pose in the world. Past an end or into a gap, the motion there is continued. */
  public Pose at(long time) {
    long known = nearestKnown(time);
    Pose pose = worldFromBody.at(known);
    if (time != known) {
      Pose mirrored = worldFromBody.at(2 * known - time);
      pose = pose.times(mirrored.inverse()).times(pose);
    }
    return pose.times(bodyFromSensor);
  }

  /** The scan as the sensor would have seen it all at once, from where it stood at {@code time}. */
  public Scan deskew(Scan scan, long time) {
    Pose targetFromWorld = at(time).inverse();
    float longest = scan.hasPointTimes() ? longestAge(scan) : 0;
    if (longest == 0) {
      Pose targetFromScan = targetFromWorld.times(at(scan.time()));
      return Scan.untimed(
          time, time == scan.time() ? scan.points() : scan.points().transformed(targetFromScan));
    }
    double[][] knots = new double[SLICES + 1][];
    for (int knot = 0; knot <= SLICES; knot++) {
      long measured = scan.time() - Nanos.ofSeconds((double) longest * knot / SLICES);
      knots[knot] = targetFromWorld.times(at(measured)).rows();
    }
    return Scan.untimed(time, move(scan, knots, SLICES / (double) longest));
  }

  /** The time itself if it lies between two poses that are close, or else the nearest pose's. */
  private long nearestKnown(long time) {
    int index = worldFromBody.indexAtOrBefore(time);
    long before = worldFromBody.time(Math.max(index, 0));
    long after = worldFromBody.time(Math.min(index + 1, worldFromBody.size() - 1));
    if (before != after && after - before <= MAX_INTERVAL) {
      return time;
    }
    return time - before < after - time ? before : after;
  }

  private static float longestAge(Scan scan) {
    float longest = 0;
    for (int i = 0; i < scan.points().size(); i++) {
      longest = Math.max(longest, scan.ages()[i]);
    }
    return longest;
  }

  /** Moves each point by a blend of the two knots around its age. */
  private static Cloud move(Scan scan, double[][] knots, double slicesPerSecond) {
    Cloud points = scan.points();
    float[][] moved = new float[3][points.size()];
    for (int i = 0; i < points.size(); i++) {
      double place = scan.ages()[i] * slicesPerSecond;
      int slice = Math.clamp((int) place, 0, SLICES - 1);
      for (int axis = 0; axis < 3; axis++) {
        double later = apply(knots[slice], 4 * axis, points, i);
        double earlier = apply(knots[slice + 1], 4 * axis, points, i);
        moved[axis][i] = (float) (later + (place - slice) * (earlier - later));
      }
    }
    return new Cloud(points.size(), moved[0], moved[1], moved[2], points.intensity());
  }

  private static double apply(double[] m, int row, Cloud points, int i) {
    return m[row] * points.x()[i]
        + m[row + 1] * points.y()[i]
        + m[row + 2] * points.z()[i]
        + m[row + 3];
  }
}
