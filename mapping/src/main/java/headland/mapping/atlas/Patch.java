package headland.mapping.atlas;

import headland.core.cloud.View;
import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * What the views from a short stretch of path show, in cells from its middle.
 *
 * @param ground its height in each cell, or NaN
 */
record Patch(
    Pose worldFromPatch,
    double cellMetres,
    Plan plan,
    Print print,
    float[] ground,
    List<Post> posts) {
  /** Ground that seems steeper may be level, in a world that is not. */
  private static final double LEVEL_RADIANS = 0.04;

  /** In cells: how far the ground's heights in two patches differ, tilt apart. */
  private static final double GROUND_NOISE = 0.1;

  /** One cell in so many is enough for a plane. */
  private static final int GROUND_STRIDE = 5;

  /** Stands on the ground if that leaves the posts as upright as the world's z axis does. */
  static Patch of(List<View> views, double cellMetres) {
    Pose middle =
        new Pose(Rotation.IDENTITY, views.get(views.size() / 2).worldFromLidar().translation());
    Sighting given = Sighting.of(views, middle, cellMetres);
    Rotation tilt = given.layers.land.tilt();
    if (tilt.angle() < LEVEL_RADIANS) {
      return given.patch(cellMetres);
    }
    Sighting levelled = Sighting.of(views, new Pose(tilt, middle.translation()), cellMetres);
    return (given.sharpness() > levelled.sharpness() && given.posts.size() >= PostMatch.MIN_POSTS
            ? given
            : levelled)
        .patch(cellMetres);
  }

  private record Sighting(Pose worldFromDisc, Disc disc, Layers layers, List<Post> posts) {
    static Sighting of(List<View> views, Pose worldFromDisc, double cellMetres) {
      Disc disc = new Disc(views, worldFromDisc, cellMetres);
      Layers layers = new Layers(disc);
      return new Sighting(worldFromDisc, disc, layers, Post.findIn(disc, layers));
    }

    double sharpness() {
      return posts.stream().mapToDouble(post -> 1 / Math.sqrt(post.variance())).sum();
    }

    Patch patch(double cellMetres) {
      Ground ground = new Ground(disc, layers);
      Plan plan = Plan.of(layers, ground);
      return new Patch(worldFromDisc, cellMetres, plan, Print.of(plan, 0), ground.heights(), posts);
    }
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
    return worldFromPatch
        .times(new Pose(cells.rotation(), cells.translation().times(cellMetres)))
        .times(moved.worldFromPatch.inverse());
  }
}
