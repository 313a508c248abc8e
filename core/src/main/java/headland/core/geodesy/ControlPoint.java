package headland.core.geodesy;

import headland.core.geometry.Vec3;

/**
 * A surveyed point that ties a run to the world.
 *
 * @param surveyed in the world's frame, in metres
 * @param sigma the standard deviation of each coordinate, in metres
 */
public record ControlPoint(String name, Vec3 surveyed, double sigma, Where where) {
  /** Where the point is in the run. */
  public sealed interface Where {}

  /** The origin of the robot's body stood on the point at this time, on the recording's clock. */
  public record AtTime(long time) implements Where {}

  /** The point was picked here in a map of the same recording, made without control points. */
  public record InMap(Vec3 position) implements Where {}
}
