package headland.core.registration;

import headland.core.geometry.Mat3;
import headland.core.geometry.PrincipalAxes;
import headland.core.geometry.Vec3;

/**
 * Decides from a voxel's sums in which directions it can hold a point: one for a surface, two for a
 * post, none for a haze of leaves. Thinness that comes from the scan pattern or from the voxel's
 * own walls does not count, since it would tie the sensor to where it was.
 */
final class ShapeFit {
  /** The fewest points that a shape is fitted to. */
  static final int MIN_POINTS = 8;

  /** No shape is taken to be thinner than this, about a good LiDAR's range noise. */
  private static final double NOISE_METRES = 0.01;

  /** A surface's least variance is below this share of the next. */
  private static final double FLATNESS = 0.15;

  /** A surface's second standard deviation is above this share of the voxel: it is no strip. */
  private static final double MIN_BREADTH = 0.1;

  /** A rod's second variance is below this share of its greatest. */
  private static final double SLENDERNESS = 0.2;

  /** Thicker rods have leaves about them. */
  private static final double BARE_ROD_METRES = 0.02;

  /** The most that counts as a body's radius; beyond it, spread is clutter. */
  private static final double MAX_RADIUS_METRES = 0.025;

  /** A plane seen at a smaller sine than this is the fan of the beams, not a surface. */
  private static final double EDGE_ON = 0.04;

  /**
   * Points whose elevations spread less than this came from one ring, and any line is its trace.
   */
  private static final double ONE_RING = 0.003;

  /** An axis is dropped if its points' mean would follow less than this share of a shift. */
  private static final double MIN_RESPONSE = 0.5;

  /** The variance of few points is often too low: at this many more than four it is doubled. */
  private static final double FEW_POINTS = 12;

  /**
   * A beam that grazes the ground returns early, from its lower edge or from weeds, so the ground
   * seems to rise with range. That bends a map unless the ground's variance is raised this much.
   */
  private static final double GROUND_DOUBT = 10;

  /** A surface whose normal has a greater vertical part is a floor or a roof. */
  private static final double LEVEL = 0.5;

  /** A rod whose direction has a smaller vertical part is lying down. */
  private static final double LYING = 0.25;

  private ShapeFit() {}

  /** The next count at which a shape is refitted: 8, 12, 16, 24 and so on. */
  static int nextDue(int count) {
    int step = Integer.highestOneBit(count) / 2;
    return count < MIN_POINTS ? MIN_POINTS : (count & -step) + step;
  }

  /** Rewrites the shape of the record that starts at {@code at}. */
  static void fit(float[] page, int at, double width) {
    double count = page[at + Surfels.COUNT];
    Vec3 mean = vector(page, at + Surfels.POSITION).times(1 / count);
    Vec3 view = vector(page, at + Surfels.VIEW).times(1 / count);
    PrincipalAxes principal =
        PrincipalAxes.of(products(page, at).times(1 / count).minus(Mat3.outer(mean, mean)));
    Vec3 variances = principal.values();
    boolean surface =
        variances.x() < FLATNESS * variances.y() && variances.y() > square(MIN_BREADTH * width);
    boolean rod = !surface && variances.y() < SLENDERNESS * variances.z();
    // A level rod seen from above is most likely the trace of a few rings on the ground.
    boolean trace = rod && view.z() < 0 && Math.abs(principal.axes().row2().z()) < LYING;
    boolean artefact =
        surface
            ? Math.abs(principal.axes().row0().dot(view)) < EDGE_ON
            : trace || isOneRing(page, at);

    int axes = 0;
    for (int k = 0; !artefact && k < (surface ? 1 : 2); k++) {
      Vec3 axis = principal.axes().row(k);
      double variance = Math.max(variances.get(k), 0);
      // Points that fill the room up to a wall have a variance of a third of its square.
      double response = surface ? 1 : 1 - 3 * variance / square(room(mean, axis, width));
      if (response > MIN_RESPONSE) {
        int to = at + Surfels.AXES + Surfels.AXIS_STRIDE * axes++;
        boolean floorOrRoof = surface && Math.abs(axis.z()) > LEVEL;
        double doubt = (1 + FEW_POINTS / (count - 4)) / response;
        doubt *= floorOrRoof && view.z() < 0 ? GROUND_DOUBT : 1;
        page[to] = (float) axis.x();
        page[to + 1] = (float) axis.y();
        page[to + 2] = (float) axis.z();
        page[to + Surfels.MEAN] = (float) axis.dot(mean);
        page[to + Surfels.VARIANCE] = (float) ((variance + square(NOISE_METRES)) * doubt);
        page[to + Surfels.MEAN_VIEW] = (float) axis.dot(view);
        page[to + Surfels.RADIUS] =
            floorOrRoof ? 0 : (float) Math.min(Math.sqrt(variance), MAX_RADIUS_METRES);
      }
    }
    page[at + Surfels.AXIS_COUNT] = axes > 0 || artefact ? axes : Surfels.SHAPELESS;
    boolean bare = rod && variances.y() < square(BARE_ROD_METRES);
    page[at + Surfels.KIND] =
        bare ? Surfels.BARE_ROD : surface || rod ? Surfels.STRUCTURE : Surfels.CLUMP;
  }

  private static boolean isOneRing(float[] page, int at) {
    double count = page[at + Surfels.COUNT];
    double mean = page[at + Surfels.ELEVATION] / count;
    return page[at + Surfels.ELEVATION_SQUARED] / count - square(mean) < square(ONE_RING);
  }

  /** The distance from the mean to the voxel's wall along the axis, in its nearer sense. */
  private static double room(Vec3 mean, Vec3 axis, double width) {
    double steepest = 0;
    for (int i = 0; i < 3; i++) {
      double toWall = Math.min(mean.get(i), width - mean.get(i));
      steepest = Math.max(steepest, Math.abs(axis.get(i)) / toWall);
    }
    return 1 / steepest;
  }

  private static Mat3 products(float[] page, int at) {
    int p = at + Surfels.PRODUCTS;
    return new Mat3(
        vector(page, p),
        new Vec3(page[p + 1], page[p + 3], page[p + 4]),
        new Vec3(page[p + 2], page[p + 4], page[p + 5]));
  }

  private static Vec3 vector(float[] page, int at) {
    return new Vec3(page[at], page[at + 1], page[at + 2]);
  }

  private static double square(double value) {
    return value * value;
  }
}
