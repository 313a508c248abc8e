package headland.simulation.scene;

import headland.core.geometry.Vec3;

/**
 * The shape of a tunnel: an ellipse drawn out along x.
 *
 * @param start the x of its first hoop
 * @param bay the distance between hoops
 * @param centreZ the height at which it is widest
 * @param rise from there to the ridge
 */
public record Arch(
    double start,
    double end,
    double bay,
    double centreY,
    double centreZ,
    double halfWidth,
    double rise) {

  /** The point at {@code x} that lies {@code angle} round from the side towards the ridge. */
  public Vec3 point(double x, double angle) {
    return new Vec3(x, centreY + halfWidth * Math.cos(angle), centreZ + rise * Math.sin(angle));
  }
}
