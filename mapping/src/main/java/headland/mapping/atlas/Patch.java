package headland.mapping.atlas;

import headland.core.cloud.View;
import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * What the views from a short stretch of path show, in cells from {@code centre} along the axes of
 * their world.
 *
 * @param ground its height in each cell, or NaN
 */
record Patch(
    Vec3 centre, double cellMetres, Plan plan, Print print, float[] ground, List<Post> posts) {
  /** In cells: how far the ground's heights in two patches differ, tilt apart. */
  private static final double GROUND_NOISE = 0.1;

  /** One cell in so many is enough for a plane. */
  private static final int GROUND_STRIDE = 5;

  static Patch of(List<View> views, double cellMetres) {
    Vec3 centre = views.get(views.size() / 2).worldFromLidar().translation();
    Disc disc = new Disc(views, centre, cellMetres);
    Layers layers = new Layers(disc);
    Ground ground = new Ground(disc, layers);
    Plan plan = Plan.of(layers, ground);
    return new Patch(
        centre, cellMetres, plan, Print.of(plan, 0), ground.heights(), Post.findIn(disc, layers));
  }

  /** Takes the world of {@code moved} to this one's, as seen from above. */
  Pose flatFrom(Patch moved, PlanarPose cells) {
    return between(moved, cells.inSpace());
  }

  /** The same in space, with one ground laid on the other. */
  Pose from(Patch moved, PlanarPose cells) {
    Pose flat = cells.inSpace();
    List<Vec3> gaps = new ArrayList<>();
    for (int cell = 0; cell < Disc.CELLS; cell += GROUND_STRIDE) {
      Vec3 at = flat.apply(new Vec3(Disc.x(cell), Disc.y(cell), 0));
      if (at.norm() < Disc.RADIUS) {
        float gap = ground[Disc.cellAt((float) at.x(), (float) at.y())] - moved.ground[cell];
        if (!Float.isNaN(gap)) {
          gaps.add(new Vec3(Disc.x(cell), Disc.y(cell), gap));
        }
      }
    }
    Incline gap = Incline.under(gaps, GROUND_NOISE);
    return between(moved, flat.times(new Pose(gap.tilt(), Vec3.Z.times(gap.height()))));
  }

  private Pose between(Patch moved, Pose cells) {
    return new Pose(cells.rotation(), centre.plus(cells.translation().times(cellMetres)))
        .times(new Pose(Rotation.IDENTITY, moved.centre.times(-1)));
  }
}
