package headland.core.registration;

import headland.core.geometry.Vec3;

/**
 * One resolution of the map. Points are given as offsets from the sensor, along the world's axes.
 */
final class SurfelGrid {
  static final int SIDES = 0;
  final float width;
  private final Vec3 shift;
  private final VoxelTable table = new VoxelTable();
  private final Surfels surfels;

  SurfelGrid(float width, Vec3 shift) {
    this.width = width;
    this.shift = shift;
    this.surfels = new Surfels(width);
  }

  /** The sensor's place in the grid, split so that floats stay exact far from the origin. */
  record Anchor(int x, int y, int z, float restX, float restY, float restZ) {}

  Anchor anchor(Vec3 sensor) {
    Vec3 cell = sensor.times(1.0 / width).plus(shift);
    int x = (int) Math.floor(cell.x());
    int y = (int) Math.floor(cell.y());
    int z = (int) Math.floor(cell.z());
    return new Anchor(
        x, y, z, (float) (cell.x() - x), (float) (cell.y() - y), (float) (cell.z() - z));
  }

  private static int side(float x, float y) {
    return SIDES == 0
        ? 0
        : SIDES == 1 ? (x > 0 ? 1 : 0) : (x + y > 0 ? 1 : 0) + (x - y > 0 ? 2 : 0);
  }

  void insert(
      Anchor anchor, float x, float y, float z, float range, float elevation, float travelled) {
    float u = x / width + anchor.restX;
    float v = y / width + anchor.restY;
    float w = z / width + anchor.restZ;
    int i = (int) Math.floor(u);
    int j = (int) Math.floor(v);
    int k = (int) Math.floor(w);
    int voxel =
        table.findOrAdd(VoxelTable.key(anchor.x + i, anchor.y + j, anchor.z + k, side(x, y)));
    if (voxel >= 0) {
      surfels.reserve(voxel + 1);
      float scale = 1 / range;
      surfels.add(
          voxel, u - i, v - j, w - k, x * scale, y * scale, z * scale, elevation, travelled);
    }
  }

  /** Adds the constraints of the voxel that holds the point, and says whether it had any. */
  boolean match(Anchor anchor, float x, float y, float z, float slackVariance, Constraints out) {
    float u = x / width + anchor.restX;
    float v = y / width + anchor.restY;
    float w = z / width + anchor.restZ;
    int i = (int) Math.floor(u);
    int j = (int) Math.floor(v);
    int k = (int) Math.floor(w);
    int voxel = table.find(VoxelTable.key(anchor.x + i, anchor.y + j, anchor.z + k, side(x, y)));
    if (voxel < 0) {
      return false;
    }
    float[] shapes = surfels.shapes;
    int at = voxel * Surfels.STRIDE;
    int axes = (int) shapes[at + Surfels.AXIS_COUNT];
    float dx = (u - i - shapes[at]) * width;
    float dy = (v - j - shapes[at + 1]) * width;
    float dz = (w - k - shapes[at + 2]) * width;
    for (int axis = 0; axis < axes; axis++) {
      int a = at + Surfels.AXES + 4 * axis;
      float distance = shapes[a] * dx + shapes[a + 1] * dy + shapes[a + 2] * dz;
      out.add(
          x,
          y,
          z,
          shapes[a],
          shapes[a + 1],
          shapes[a + 2],
          distance,
          shapes[a + 3],
          slackVariance,
          axis == 0);
    }
    return axes > 0;
  }

  void keepSeenSince(float travelled) {
    table.renumber(surfels.keepSeenSince(travelled, table.size()));
  }

  int voxels() {
    return table.size();
  }
}
