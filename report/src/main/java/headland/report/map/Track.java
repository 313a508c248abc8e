package headland.report.map;

import headland.core.geometry.Trajectory;
import headland.core.time.Nanos;
import java.util.List;

/**
 * The path, and how well each of its scans was tracked.
 *
 * @param startTime the recording's start on the trajectory's clock
 * @param fits for each scan, the share of its points that lay on the map
 * @param weakestSigmas for each scan, its standard deviation in its weakest direction, in metres
 * @param stretches in order of time
 */
public record Track(
    Trajectory trajectory,
    long startTime,
    double[] fits,
    double[] weakestSigmas,
    Bounds bounds,
    List<Stretch> stretches) {

  public double metres() {
    return trajectory.distances()[trajectory.size() - 1];
  }

  public List<Stretch> stretches(Stretch.Kind kind) {
    return stretches.stream().filter(stretch -> stretch.kind() == kind).toList();
  }

  /** The time of each of {@code poses}, in seconds after the recording's start. */
  double[] seconds(Trajectory poses) {
    return poses.poses().stream().mapToDouble(p -> Nanos.toSeconds(p.time() - startTime)).toArray();
  }
}
