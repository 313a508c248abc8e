package headland.mapping.map;

import headland.core.Median;
import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns scans with poses into a map of at most one point per voxel. It holds one submap or one tile
 * in memory at a time, and a small index of the rest. Used by one thread at a time.
 */
public final class MapBuilder {
  /** The travel that ends a submap, 15 m at 5 cm: odometry drifts by less than a voxel in it. */
  private static final double SUBMAP_TRAVEL = 300;

  /** Ends a submap early, at 20 MB, when the robot turns on the spot. */
  private static final int SUBMAP_RETURNS = 1 << 20;

  /** Fine enough to part a table's leg from the leaves beside it. */
  public static final double FINEST_VOXEL_METRES = 0.05;

  private static final double COARSEST_VOXEL_METRES = 0.2;

  /** Beyond this many voxels, returns lie too far apart to fill them. */
  private static final double LONGEST_TYPICAL_RANGE = 250;

  private final double voxelMetres;
  private final Vec3 lidar;
  private final SubmapArchive archive;
  private final ReturnSelector selector;
  private final GhostFilter ghosts = new GhostFilter();
  private final OpenSubmap open = new OpenSubmap();
  private final WeightedPoints points = new WeightedPoints();
  private final List<Submap> submaps = new ArrayList<>();
  private @Nullable StampedPose anchor;
  private Vec3 corner = Vec3.ZERO;
  private Vec3 lastPosition = Vec3.ZERO;
  private double travelled;

  /** For scans from a LiDAR at {@code lidarInBody}, in metres. */
  public MapBuilder(double voxelMetres, Vec3 lidarInBody, SubmapStore store) {
    lidar = lidarInBody.times(1 / voxelMetres);
    this.voxelMetres = voxelMetres;
    archive = new SubmapArchive(store);
    selector = new ReturnSelector(voxelMetres);
  }

  /** The voxel size that suits a scan's median range: 5 cm in a polytunnel, 10 or 20 cm outside. */
  public static double voxelMetresFor(Cloud scan) {
    double median =
        Median.of(IntStream.range(0, scan.size()).mapToDouble(i -> scan.point(i).norm())).orElse(0);
    double voxel = FINEST_VOXEL_METRES;
    while (voxel < COARSEST_VOXEL_METRES && median > LONGEST_TYPICAL_RANGE * voxel) {
      voxel *= 2;
    }
    return voxel;
  }

  public double voxelMetres() {
    return voxelMetres;
  }

  /** Adds a deskewed scan whose points are finite and in the body's frame. */
  public void add(StampedPose worldFromBody, Cloud scan) {
    selector.select(worldFromBody.pose(), scan, points);
    if (points.size == 0) {
      return;
    }
    Vec3 position = worldFromBody.pose().translation().times(1 / voxelMetres);
    travelled += position.distanceTo(lastPosition);
    lastPosition = position;
    if (anchor == null || travelled > SUBMAP_TRAVEL || open.size() > SUBMAP_RETURNS) {
      storeSubmap();
      anchor = worldFromBody;
      corner = new Vec3(cubeStart(position.x()), cubeStart(position.y()), cubeStart(position.z()));
      travelled = 0;
    }
    Pose gridFromBody = new Pose(worldFromBody.pose().rotation(), position.minus(corner));
    new Placement(gridFromBody, Submap.SIDE).apply(points);
    ghosts.apply(points, gridFromBody.apply(lidar));
    open.add(points);
  }

  /** Ends the submap, as where the odometry may have slipped: the two sides can then move apart. */
  public void cut() {
    storeSubmap();
  }

  /**
   * Moves each submap with its anchor onto the final {@code trajectory}, and hands over the merged
   * map tile by tile, in a fixed order.
   */
  public void merge(Trajectory trajectory, Consumer<MapTile> tiles) {
    storeSubmap();
    TilePlan plan = new TilePlan();
    for (Submap submap : submaps) {
      plan.add(submap, submap.worldFromGrid(trajectory, voxelMetres));
    }
    VoxelGrid merged = new VoxelGrid(TilePlan.SIDE);
    TileCleaner cleaner = new TileCleaner(voxelMetres, selector.expectsConfirmation());
    plan.runsByTile()
        .forEach((tile, runs) -> {
          runs.forEach(run -> load(run, tile.corner(), merged));
          Cloud kept = cleaner.clean(merged);
          if (kept.size() > 0) {
            tiles.accept(new MapTile(kept, tile.corner().times(voxelMetres)));
          }
        });
  }

  private void storeSubmap() {
    if (anchor != null) {
      submaps.add(archive.write(open, anchor, corner));
      anchor = null;
    }
  }

  private void load(TilePlan.Run run, Vec3 tileCorner, VoxelGrid merged) {
    Pose pose = run.worldFromGrid();
    Placement placement =
        new Placement(
            new Pose(pose.rotation(), pose.translation().minus(tileCorner)), TilePlan.SIDE);
    for (long start = run.start(); start < run.end(); start += SubmapArchive.BATCH) {
      archive.read(start, (int) Math.min(SubmapArchive.BATCH, run.end() - start), points);
      placement.apply(points);
      merged.add(points, 0, points.size);
    }
  }

  /** Where a cube about {@code centre} starts, such that its voxels line up with the world's. */
  private static double cubeStart(double centre) {
    return Math.rint(centre) - Submap.SIDE / 2.0;
  }
}
