package headland.mapping.map;

import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;

/**
 * Where the voxels from a short stretch of the path are stored, and what they are fixed to.
 *
 * @param anchor the odometry's pose, in metres, at the stretch's first scan
 * @param corner of its cube, in the odometry's world
 * @param bricks the occupied ones, in the order stored
 * @param starts the place in the store of each brick's first voxel, then the end of the last
 */
record Submap(StampedPose anchor, Vec3 corner, int[] bricks, long[] starts) {
  /** Of the cube about the anchor: 200 m at 5 cm. Returns beyond it are left out. */
  static final int SIDE = 4096;

  /** Where the submap lies once its anchor has moved to its place on {@code trajectory}. */
  Pose worldFromGrid(Trajectory trajectory, double voxelMetres) {
    Pose correction = trajectory.at(anchor.time()).times(anchor.pose().inverse());
    return new Pose(
        correction.rotation(), correction.apply(corner.times(voxelMetres)).times(1 / voxelMetres));
  }
}
