package headland.mapping.map;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** One cube of the finished map, with its points in metres from {@code origin}. */
public record MapTile(Cloud points, Vec3 origin) {
  /** These points, and those of the same cube of another map whose voxels this has left empty. */
  public MapTile filledFrom(Cloud other, double voxelMetres) {
    BitSet taken = new BitSet();
    for (int i = 0; i < points.size(); i++) {
      taken.set(voxelOf(points, i, voxelMetres));
    }
    int[] fresh =
        IntStream.range(0, other.size())
            .filter(i -> !taken.get(voxelOf(other, i, voxelMetres)))
            .toArray();
    return new MapTile(Cloud.joined(List.of(points, other.select(fresh))), origin);
  }

  private static int voxelOf(Cloud cloud, int i, double voxelMetres) {
    int last = TilePlan.SIDE - 1;
    int x = Math.clamp((int) (cloud.x()[i] / voxelMetres), 0, last);
    int y = Math.clamp((int) (cloud.y()[i] / voxelMetres), 0, last);
    return (x * TilePlan.SIDE + y) * TilePlan.SIDE
        + Math.clamp((int) (cloud.z()[i] / voxelMetres), 0, last);
  }
}
