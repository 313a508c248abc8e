"""KISS-SLAM: KISS-ICP with loop closing."""

from collections.abc import Iterator

from kiss_slam.config import KissSLAMConfig
from kiss_slam.slam import KissSLAM

from benchmark.peers.feed import Array, Feed
from benchmark.peers.kiss import phases_of
from benchmark.peers.settings import Parameters
from benchmark.peers.stopwatch import Stopwatch


def track(
    feed: Feed, parameters: Parameters, threads: int, watch: Stopwatch
) -> Iterator[tuple[int, Array]]:
    config = KissSLAMConfig(
        odometry={"preprocessing": parameters, "registration": {"max_num_threads": threads}}
    )
    # As its own command derives it.
    config.odometry.mapping.voxel_size = config.odometry.preprocessing.max_range / 100
    estimator = KissSLAM(config)
    times = []
    for scan in feed.scans():
        times.append(scan.end)
        phases = phases_of(scan)
        with watch.running():
            estimator.process_scan(scan.points, phases)
    # Its own command ends with these steps.
    with watch.running():
        estimator.generate_new_node()
        estimator.local_map_graph.erase_last_local_map()
        poses, _ = estimator.fine_grained_optimization()
    yield from zip(times, map(feed.base_pose, poses), strict=True)
