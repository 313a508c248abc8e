package headland.mapping.atlas;

import static headland.mapping.atlas.Raster.SIDE;

import headland.core.cloud.Cloud;
import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * The points of some views that lie within a raster's reach of a centre, in cells from it. A disc
 * looks the same from every heading, and a square would not.
 */
final class Disc {
  static final float RADIUS = SIDE / 2f - 2;
  static final int CELLS = SIDE * SIDE;

  final float[] x;
  final float[] y;
  final float[] z;
  final int[] cells;

  /** For each point, the view that it is from. */
  final int[] sources;

  /** For each view, where the LiDAR was. */
  final List<Vec3> lidars = new ArrayList<>();

  int size;

  Disc(List<View> views, Pose worldFromDisc, double cellMetres) {
    int capacity = views.stream().mapToInt(view -> view.points().size()).sum();
    x = new float[capacity];
    y = new float[capacity];
    z = new float[capacity];
    cells = new int[capacity];
    sources = new int[capacity];
    for (View view : views) {
      Pose lidar = worldFromDisc.stepTo(view.worldFromLidar());
      add(view.points().transformed(lidar), (float) (1 / cellMetres));
      lidars.add(lidar.translation().times(1 / cellMetres));
    }
  }

  static int cellAt(float x, float y) {
    int row = (int) (y + (SIDE + 1) / 2f);
    return row * SIDE + (int) (x + (SIDE + 1) / 2f);
  }

  static float x(int cell) {
    return cell % SIDE - SIDE / 2f;
  }

  static float y(int cell) {
    int row = cell / SIDE;
    return row - SIDE / 2f;
  }

  private void add(Cloud cloud, float perMetre) {
    int source = lidars.size();
    int at = size;
    for (int i = 0; i < cloud.size(); i++) {
      float u = cloud.x()[i] * perMetre;
      float v = cloud.y()[i] * perMetre;
      x[at] = u;
      y[at] = v;
      z[at] = cloud.z()[i] * perMetre;
      cells[at] = cellAt(u, v);
      sources[at] = source;
      at += u * u + v * v < RADIUS * RADIUS ? 1 : 0;
    }
    size = at;
  }
}
