"""KISS-ICP."""

from collections.abc import Iterator

import numpy as np
from kiss_icp.config import KISSConfig
from kiss_icp.kiss_icp import KissICP
from kiss_icp.pybind import kiss_icp_pybind as native

from benchmark.peers.feed import Array, Feed, Scan
from benchmark.peers.settings import Parameters
from benchmark.peers.stopwatch import Stopwatch


def phases_of(scan: Scan) -> Array:
    """How far through its sweep each point was measured."""
    duration = scan.end - scan.start
    return (scan.times - scan.start) / duration if duration else np.array([])


def track(
    feed: Feed, parameters: Parameters, threads: int, watch: Stopwatch
) -> Iterator[tuple[int, Array]]:
    config = KISSConfig(data=parameters, registration={"max_num_threads": threads})
    # As its own command derives it.
    config.mapping.voxel_size = config.data.max_range / 100
    native._Vector3dVector = watch.excusing(native._Vector3dVector)
    estimator = KissICP(config)
    for scan in feed.scans():
        phases = phases_of(scan)
        with watch.running():
            estimator.register_frame(scan.points, phases)
        yield scan.end, feed.base_pose(estimator.last_pose)
