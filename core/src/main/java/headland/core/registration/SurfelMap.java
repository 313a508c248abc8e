package headland.core.registration;

import headland.core.concurrent.Workers;
import headland.core.geometry.Pose;

/**
 * The surroundings as voxel statistics at several resolutions. A point's range picks the finest
 * grid that it enters. It also enters the next few, which answer where the fine one is still empty
 * or the pose is loose. So a correspondence is a look-up, never a neighbour search.
 */
public final class SurfelMap {
  static final int LEVELS = 7;

  /** A point's finest voxel is at least its range over this, about the gap between two beams. */
  private static final float RANGE_IN_VOXELS = 100;

  /** A point's finest grid and those above it take one point in so many: large voxels fill fast. */
  private static final int[] STRIDES = {1, 2, 4, 8};

  /**
   * A voxel this many standard deviations wide still holds most of the points that belong in it.
   */
  private static final float VOXEL_IN_SLACKS = 3;

  /** Voxels unseen for this much travel are dropped: enough to drive down a long row and back. */
  private static final double MEMORY_METRES = 400;

  /** Most voxels never get a shape. Those are dropped after this much, to save memory. */
  private static final double PATIENCE_METRES = 10;

  private static final double SWEEP_METRES = 50;

  /**
   * Scans further apart than this overlap too little to fill the finest voxels, or the coarse ones
   * from a share of their points.
   */
  private static final double SPARSE_METRES = 0.4;

  /** Until the real spacing is known, the first few scans count as sparse. */
  private static final double FIRST_SPACING = 1;

  /** The weight of each scan in the running mean of that spacing. */
  private static final double ADAPTATION = 0.2;

  private final SurfelGrid[] grids = new SurfelGrid[LEVELS];
  private final Visit[] visits = new Visit[LEVELS];
  private final Rays inserted = new Rays();
  private final Workers workers;
  private final DepthBias depthBias = new DepthBias();
  private double sweptAt;
  private double insertedAt;
  private double spacing = FIRST_SPACING;

  public SurfelMap(Workers workers) {
    this.workers = workers;
    for (int level = 0; level < LEVELS; level++) {
      grids[level] = new SurfelGrid(level);
      visits[level] = new Visit();
    }
  }

  /**
   * Adds a deskewed scan.
   *
   * @param travelled the metres driven so far, by which old voxels expire
   */
  public void insert(ScanSample sample, Pose worldFromSensor, double travelled) {
    spacing += ADAPTATION * (travelled - insertedAt - spacing);
    insertedAt = travelled;
    Rays rays = inserted;
    rays.place(sample, 0, sample.size(), 1, worldFromSensor);
    chooseLevels(rays, Slack.NONE);
    boolean sweep = travelled - sweptAt > SWEEP_METRES;
    sweptAt = sweep ? travelled : sweptAt;
    workers.forEach(
        LEVELS,
        level -> {
          Visit visit = visits[level];
          visit.clear(rays.size);
          for (int above = 0; above < STRIDES.length && above <= level; above++) {
            visit.add(rays, level - above, isSparse() ? 1 : STRIDES[above]);
          }
          grids[level].insert(rays, visit, (float) travelled);
          if (sweep) {
            grids[level].keep(travelled - MEMORY_METRES, travelled - PATIENCE_METRES);
          }
        });
  }

  /** Constrains each ray by the finest voxel that can answer for it. */
  void match(Rays rays, Visit visit, Slack slack, Constraints out) {
    chooseLevels(rays, slack);
    visit.clear(rays.size);
    out.clear(rays.size);
    for (int level = 0; level < LEVELS; level++) {
      visit.add(rays, level, 1);
      grids[level].match(rays, visit, slack, depthBias.perRadius(), out);
    }
  }

  DepthBias depthBias() {
    return depthBias;
  }

  private void chooseLevels(Rays rays, Slack slack) {
    int finestInUse = isSparse() ? 1 : 0;
    for (int i = 0; i < rays.size; i++) {
      int finest = Math.max(finestInUse, levelOfWidth(rays.ranges[i] * (1 / RANGE_IN_VOXELS)));
      int loose = levelOfWidth((float) slack.at(rays.ranges[i]) * VOXEL_IN_SLACKS);
      int coarsest = finest + STRIDES.length - 1;
      rays.levels[i] = Math.min(LEVELS - 1, Math.max(finest, Math.min(loose, coarsest)));
    }
    rays.sortByLevel();
  }

  /** The first level whose voxels are wider than this; negative for small widths. */
  private static int levelOfWidth(float metres) {
    return Math.getExponent(metres * (1 / SurfelGrid.FINEST_METRES)) + 1;
  }

  private boolean isSparse() {
    return spacing > SPARSE_METRES;
  }
}
