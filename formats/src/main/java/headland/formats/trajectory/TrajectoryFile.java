package headland.formats.trajectory;

import headland.core.InputException;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.time.Nanos;
import java.nio.file.Path;
import java.util.stream.IntStream;

/**
 * A trajectory and how it was read.
 *
 * @param format the layout and the order of the quaternion, for the user to check
 * @param timed false for a KITTI file, whose poses are put at 10 Hz from zero
 */
public record TrajectoryFile(Path path, String format, boolean timed, Trajectory trajectory) {
  /** The nanoseconds between poses that have no times. */
  public static final long UNTIMED_PERIOD = Nanos.PER_SECOND / 10;

  /** These poses, in the order of their lines, at the times that {@code source} gives. */
  public TrajectoryFile withTimes(long[] times, Path source) {
    if (timed) {
      throw new InputException(path + " has times of its own. Leave out " + source + ".");
    }
    if (times.length < trajectory.size()) {
      throw new InputException(
          "%s has %d times for the %d poses of %s. Give the times of that run."
              .formatted(source, times.length, trajectory.size(), path));
    }
    if (IntStream.range(1, times.length).anyMatch(i -> times[i] < times[i - 1])) {
      throw new InputException(source + " has times that go backwards. Put them in order.");
    }
    return new TrajectoryFile(
        path,
        format,
        true,
        new Trajectory(
            IntStream.range(0, trajectory.size())
                .mapToObj(i -> new StampedPose(times[i], trajectory.pose(i)))
                .toList()));
  }
}
