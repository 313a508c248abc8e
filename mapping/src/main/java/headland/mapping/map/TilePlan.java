package headland.mapping.map;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Says which stored voxels can fall in each tile of the world, so that tiles merge one by one. */
final class TilePlan {
  /** Eight bricks: few bricks straddle a border, and a tile takes a few megabytes. */
  static final int SIDE = 8 * VoxelGrid.BRICK_SIDE;

  /** Tiles overlap, so that a block at one's edge is cleaned knowing its neighbours. */
  static final int RIM = VoxelGrid.BLOCK_SIDE;

  private static final int PITCH = SIDE - 2 * RIM;

  /** A cube of the world, counted in tiles from the one about the origin. */
  record Tile(int x, int y, int z) implements Comparable<Tile> {
    Vec3 corner() {
      return new Vec3(x, y, z).times(PITCH).minus(new Vec3(SIDE, SIDE, SIDE).times(0.5));
    }

    @Override
    public int compareTo(Tile other) {
      int order = x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
      return order != 0 ? order : Integer.compare(z, other.z);
    }
  }

  /** Consecutive voxels of one submap, from {@code start} up to {@code end} in the store. */
  record Run(Pose worldFromGrid, long start, long end) {}

  private final SortedMap<Tile, List<Run>> runs = new TreeMap<>();

  SortedMap<Tile, List<Run>> runsByTile() {
    return runs;
  }

  void add(Submap submap, Pose worldFromGrid) {
    Vec3 half = new Vec3(1, 1, 1).times(VoxelGrid.BRICK_SIDE / 2.0);
    Mat3 turn = worldFromGrid.rotation().matrix();
    Vec3 reach = new Vec3(reach(turn.row0()), reach(turn.row1()), reach(turn.row2()));
    for (int i = 0; i < submap.bricks().length; i++) {
      Vec3 centre =
          worldFromGrid.apply(VoxelGrid.brickCorner(submap.bricks()[i], Submap.SIDE).plus(half));
      Run run = new Run(worldFromGrid, submap.starts()[i], submap.starts()[i + 1]);
      add(run, tileAt(centre.minus(reach)), tileAt(centre.plus(reach)));
    }
  }

  private void add(Run run, Tile low, Tile high) {
    for (int x = low.x; x <= high.x; x++) {
      for (int y = low.y; y <= high.y; y++) {
        for (int z = low.z; z <= high.z; z++) {
          extend(runs.computeIfAbsent(new Tile(x, y, z), _ -> new ArrayList<>()), run);
        }
      }
    }
  }

  private static void extend(List<Run> list, Run run) {
    if (!list.isEmpty()
        && list.getLast().end == run.start
        && list.getLast().worldFromGrid.equals(run.worldFromGrid)) {
      list.add(new Run(run.worldFromGrid, list.removeLast().start, run.end));
    } else {
      list.add(run);
    }
  }

  /** How far from a turned brick's centre, along one axis, a tile's rim can touch it. */
  private static double reach(Vec3 row) {
    double stretch = Math.abs(row.x()) + Math.abs(row.y()) + Math.abs(row.z());
    return RIM + stretch * VoxelGrid.BRICK_SIDE / 2;
  }

  private static Tile tileAt(Vec3 point) {
    return new Tile(
        (int) Math.round(point.x() / PITCH),
        (int) Math.round(point.y() / PITCH),
        (int) Math.round(point.z() / PITCH));
  }
}
