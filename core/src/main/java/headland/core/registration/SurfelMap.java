package headland.core.registration;

import headland.core.cloud.Cloud;
import headland.core.concurrent.Workers;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;

/** The surroundings as voxel statistics at several resolutions. */
public final class SurfelMap {
  private static final int LEVELS = 6;
  private static final float FINEST_METRES = 0.25f;
  private static final float RANGE_IN_VOXELS = 40f;
  private static final int LEVELS_PER_POINT = 3;
  private static final int USE = 1;
  private static final float VOXELS_PER_SLACK = 3f;
  private static final double MEMORY_METRES = 200;

  private final SurfelGrid[] grids = new SurfelGrid[LEVELS];
  private final Workers workers;
  private double sweptAt;

  public SurfelMap(Workers workers) {
    this.workers = workers;
    for (int level = 0; level < LEVELS; level++) {
      Vec3 shift = new Vec3(0.37, 0.29, 0.41).times(level + 1);
      grids[level] = new SurfelGrid(FINEST_METRES * (1 << level), shift);
    }
  }

  public void insert(ScanSample sample, Pose worldFromSensor, double travelled) {
    Cloud offsets = sample.points().transformed(new Pose(worldFromSensor.rotation(), Vec3.ZERO));
    boolean sweep = travelled - sweptAt > MEMORY_METRES / 4;
    sweptAt = sweep ? travelled : sweptAt;
    workers.forEach(
        LEVELS,
        level -> {
          insert(level, sample, offsets, worldFromSensor.translation(), (float) travelled);
          if (sweep) {
            grids[level].keepSeenSince((float) (travelled - MEMORY_METRES));
          }
        });
  }

  private void insert(int level, ScanSample sample, Cloud offsets, Vec3 sensor, float travelled) {
    SurfelGrid grid = grids[level];
    SurfelGrid.Anchor anchor = grid.anchor(sensor);
    float[] ranges = sample.ranges();
    for (int i = 0; i < sample.size(); i++) {
      int finest = levelOfWidth(ranges[i] / RANGE_IN_VOXELS);
      if (level >= finest && level < finest + LEVELS_PER_POINT) {
        grid.insert(
            anchor,
            offsets.x()[i],
            offsets.y()[i],
            offsets.z()[i],
            ranges[i],
            sample.elevations()[i],
            travelled);
      }
    }
  }

  /** The first level whose voxels are at least this wide, or the last. */
  private static int levelOfWidth(float metres) {
    return Math.min(LEVELS - 1, Math.max(0, Math.getExponent(metres / FINEST_METRES) + 1));
  }

  void match(
      ScanSample sample, int part, int stride, Pose worldFromSensor, Slack slack, Constraints out) {
    SurfelGrid.Anchor[] anchors = new SurfelGrid.Anchor[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
      anchors[level] = grids[level].anchor(worldFromSensor.translation());
    }
    double[] m = worldFromSensor.rows();
    Cloud points = sample.points();
    int start = sample.partStarts()[part];
    int end = sample.partStarts()[part + 1];
    out.clear(3 * USE * (end - start));
    for (int i = start; i < end; i += stride) {
      float px = points.x()[i];
      float py = points.y()[i];
      float pz = points.z()[i];
      float x = (float) (m[0] * px + m[1] * py + m[2] * pz);
      float y = (float) (m[4] * px + m[5] * py + m[6] * pz);
      float z = (float) (m[8] * px + m[9] * py + m[10] * pz);
      float range = sample.ranges()[i];
      float margin = (float) slack.at(range);
      int finest = levelOfWidth(range / RANGE_IN_VOXELS);
      int last = Math.min(LEVELS - 1, finest + LEVELS_PER_POINT - 1);
      int level = Math.min(last, Math.max(finest, levelOfWidth(margin * VOXELS_PER_SLACK)));
      int used = 0;
      for (; level <= last && used < USE; level++) {
        if (grids[level].match(anchors[level], x, y, z, margin * margin, out)) used++;
      }
      out.points++;
    }
  }

  public int voxels() {
    int voxels = 0;
    for (SurfelGrid grid : grids) {
      voxels += grid.voxels();
    }
    return voxels;
  }
}
