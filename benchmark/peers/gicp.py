"""small_gicp, a registration library: scan to voxel map, with its odometry example's values."""

from collections.abc import Iterator

import numpy as np
import small_gicp

from benchmark.peers.feed import Array, Feed
from benchmark.peers.settings import Parameters
from benchmark.peers.stopwatch import Stopwatch

DEFAULTS = {"sampling": 0.25, "voxel_size": 1.0}


def track(
    feed: Feed, parameters: Parameters, threads: int, watch: Stopwatch
) -> Iterator[tuple[int, Array]]:
    chosen = DEFAULTS | parameters
    voxels = small_gicp.GaussianVoxelMap(chosen["voxel_size"])
    voxels.set_lru(horizon=100, clear_cycle=10)
    pose = step = np.eye(4)
    for scan in feed.scans():
        raw = small_gicp.PointCloud(scan.points)
        previous = pose
        with watch.running():
            cloud, _ = small_gicp.preprocess_points(raw, chosen["sampling"], num_threads=threads)
            if voxels.size():
                pose = small_gicp.align(
                    voxels, cloud, pose @ step, num_threads=threads
                ).T_target_source
            voxels.insert(cloud, pose)
        step = np.linalg.inv(previous) @ pose
        yield scan.middle, feed.base_pose(pose)
