package headland.core.registration;

/** One resolution of the map. */
final class SurfelGrid {
  /** The finest voxel is 12.5 cm wide, which parts a leg from a leaf and one leaf from the next. */
  private static final int FINEST_BITS = 10;

  static final float FINEST_METRES = Rays.UNIT_METRES * (1 << FINEST_BITS);

  /** A voxel with this many points is settled, and anchors all later scans. */
  private static final int MAX_POINTS = 64;

  private final int bits;
  private final int mask;
  private final int stagger;
  private final VoxelTable table = new VoxelTable();
  private final Surfels surfels = new Surfels();

  /** Each level doubles the voxel's width. */
  SurfelGrid(int level) {
    bits = FINEST_BITS + level;
    mask = (1 << bits) - 1;
    // No two levels share a wall, so a post that one of them cuts in two is whole in the next.
    stagger = (int) ((level + 1) * 0.37 * (1 << bits));
  }

  /**
   * Adds each visiting ray's point to its voxel. A voxel takes all of a scan or none, and is fitted
   * afterwards: the first points of a sweep lie to one side, and alone would turn the map that way.
   */
  void insert(Rays rays, Visit visit, float travelled) {
    locate(rays, visit);
    for (int i = 0; i < visit.size; i++) {
      if (visit.voxels[i] == VoxelTable.ABSENT) {
        visit.voxels[i] = table.add(visit.keys[i]);
      }
    }
    surfels.reserve(table.size());
    surfels.preload(visit, Surfels.LAST_SEEN);
    surfels.preload(visit, Surfels.COUNT);
    int due = 0;
    for (int i = 0; i < visit.size; i++) {
      int voxel = visit.voxels[i];
      int countBefore = (int) visit.loaded[i];
      if (voxel != VoxelTable.ABSENT) {
        float[] page = surfels.page(voxel);
        int at = Surfels.start(voxel);
        page[at + Surfels.LAST_SEEN] = travelled;
        if (countBefore < MAX_POINTS) {
          accumulate(page, at, rays, visit.rays[i]);
          visit.voxels[due] = voxel;
          due += page[at + Surfels.COUNT] == ShapeFit.nextDue(countBefore) ? 1 : 0;
        }
      }
    }
    for (int i = 0; i < due; i++) {
      int voxel = visit.voxels[i];
      ShapeFit.fit(surfels.page(voxel), Surfels.start(voxel), Rays.UNIT_METRES * (1 << bits));
    }
  }

  private void accumulate(float[] sums, int at, Rays rays, int ray) {
    float x = within(rays.gridX[ray]);
    float y = within(rays.gridY[ray]);
    float z = within(rays.gridZ[ray]);
    float perMetre = 1 / rays.ranges[ray];
    float elevation = rays.elevations[ray];
    sums[at + Surfels.COUNT]++;
    sums[at + Surfels.POSITION] += x;
    sums[at + Surfels.POSITION + 1] += y;
    sums[at + Surfels.POSITION + 2] += z;
    sums[at + Surfels.PRODUCTS] += x * x;
    sums[at + Surfels.PRODUCTS + 1] += x * y;
    sums[at + Surfels.PRODUCTS + 2] += x * z;
    sums[at + Surfels.PRODUCTS + 3] += y * y;
    sums[at + Surfels.PRODUCTS + 4] += y * z;
    sums[at + Surfels.PRODUCTS + 5] += z * z;
    sums[at + Surfels.VIEW] += rays.x[ray] * perMetre;
    sums[at + Surfels.VIEW + 1] += rays.y[ray] * perMetre;
    sums[at + Surfels.VIEW + 2] += rays.z[ray] * perMetre;
    sums[at + Surfels.ELEVATION] += elevation;
    sums[at + Surfels.ELEVATION_SQUARED] += elevation * elevation;
  }

  /**
   * Adds a constraint for each axis of each visiting ray's voxel. Leaves in the visit the rays that
   * should try a coarser grid: those whose voxel has not been seen well, and while the pose is
   * still loose, those in a haze of leaves too.
   */
  void match(Rays rays, Visit visit, Slack slack, float depthPerRadius, Constraints out) {
    locate(rays, visit);
    surfels.preload(visit, Surfels.AXES + 2 * Surfels.AXIS_STRIDE - 1);
    surfels.preload(visit, Surfels.AXIS_COUNT);
    boolean loose = slack.at(1) > 0;
    int unmatched = 0;
    for (int i = 0; i < visit.size; i++) {
      if (visit.loaded[i] > 0) {
        constrain(rays, visit.rays[i], visit.voxels[i], slack, depthPerRadius, out);
      } else if (loose || visit.loaded[i] != Surfels.SHAPELESS) {
        visit.rays[unmatched++] = visit.rays[i];
      }
    }
    visit.size = unmatched;
  }

  private void constrain(
      Rays rays, int ray, int voxel, Slack slack, float depthPerRadius, Constraints out) {
    float[] page = surfels.page(voxel);
    int at = Surfels.start(voxel);
    float margin = (float) slack.at(rays.ranges[ray]);
    int axes = (int) page[at + Surfels.AXIS_COUNT];
    int kind = (int) page[at + Surfels.KIND];
    for (int axis = 0; axis < axes; axis++) {
      int a = at + Surfels.AXES + Surfels.AXIS_STRIDE * axis;
      float nx = page[a];
      float ny = page[a + 1];
      float nz = page[a + 2];
      float position =
          nx * within(rays.gridX[ray])
              + ny * within(rays.gridY[ray])
              + nz * within(rays.gridZ[ray]);
      float view = (nx * rays.x[ray] + ny * rays.y[ray] + nz * rays.z[ray]) / rays.ranges[ray];
      float parallax = (view - page[a + Surfels.MEAN_VIEW]) * page[a + Surfels.RADIUS];
      float distance = position - page[a + Surfels.MEAN] + depthPerRadius * parallax;
      float variance = page[a + Surfels.VARIANCE] + margin * margin;
      out.add(rays, ray, nx, ny, nz, distance, variance);
      out.describeLast(axis == 0, kind != Surfels.CLUMP, kind == Surfels.BARE_ROD ? parallax : 0);
    }
  }

  /** Keeps the voxels seen since these distances were travelled. */
  void keep(double shapedSince, double othersSince) {
    table.renumber(surfels.keep((float) shapedSince, (float) othersSince, table.size()));
  }

  private void locate(Rays rays, Visit visit) {
    for (int i = 0; i < visit.size; i++) {
      int ray = visit.rays[i];
      visit.keys[i] =
          VoxelTable.key(cell(rays.gridX[ray]), cell(rays.gridY[ray]), cell(rays.gridZ[ray]));
    }
    table.find(visit.keys, visit.size, visit.voxels);
  }

  private int cell(int coordinate) {
    return (coordinate + stagger) >> bits;
  }

  /** In metres from the voxel's lower wall. */
  private float within(int coordinate) {
    return ((coordinate + stagger) & mask) * Rays.UNIT_METRES;
  }
}
