package headland.core.geometry;

import headland.core.time.TimeSpan;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** The poses of one body, in order of time. Holds at least one. */
public record Trajectory(List<StampedPose> poses) {
  public Trajectory {
    poses = List.copyOf(poses);
    if (poses.isEmpty()) {
      throw new IllegalArgumentException("A trajectory needs at least one pose");
    }
    for (int i = 1; i < poses.size(); i++) {
      if (poses.get(i).time() < poses.get(i - 1).time()) {
        throw new IllegalArgumentException("Pose " + i + " is earlier than the one before it");
      }
    }
  }

  public int size() {
    return poses.size();
  }

  public long time(int index) {
    return poses.get(index).time();
  }

  public Pose pose(int index) {
    return poses.get(index).pose();
  }

  public TimeSpan span() {
    return new TimeSpan(time(0), time(size() - 1));
  }

  /** The index of the last pose at or before {@code time}, or -1 if all are later. */
  public int indexAtOrBefore(long time) {
    int found =
        Collections.binarySearch(
            poses,
            new StampedPose(time, Pose.IDENTITY),
            Comparator.comparingLong(StampedPose::time));
    return found >= 0 ? found : -found - 2;
  }

  /** The pose interpolated at {@code time}; outside the span, the pose at the nearer end. */
  public Pose at(long time) {
    int before = indexAtOrBefore(time);
    if (before < 0 || before == size() - 1 || time(before) == time) {
      return pose(Math.max(before, 0));
    }
    double share = (double) (time - time(before)) / (time(before + 1) - time(before));
    return pose(before).interpolate(pose(before + 1), share);
  }

  /** The metres travelled up to each pose. */
  public double[] distances() {
    double[] distances = new double[size()];
    for (int i = 1; i < distances.length; i++) {
      distances[i] = distances[i - 1] + pose(i).translation().distanceTo(pose(i - 1).translation());
    }
    return distances;
  }

  /** The same poses on another clock. */
  public Trajectory retimed(LongUnaryOperator clock) {
    return new Trajectory(
        poses.stream().map(p -> new StampedPose(clock.applyAsLong(p.time()), p.pose())).toList());
  }

  /** The same times with every pose changed, such as into another world or body frame. */
  public Trajectory map(UnaryOperator<Pose> change) {
    return new Trajectory(
        poses.stream().map(p -> new StampedPose(p.time(), change.apply(p.pose()))).toList());
  }
}
