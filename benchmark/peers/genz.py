"""GenZ-ICP. It ignores its thread setting, so it is confined to that many cores instead."""

from collections.abc import Iterator
from pathlib import Path

from genz_icp.config import load_config
from genz_icp.genz_icp import GenZICP
from genz_icp.pybind import genz_icp_pybind as native

from benchmark.peers.feed import Array, Feed
from benchmark.peers.settings import Parameters
from benchmark.peers.stopwatch import Stopwatch
from benchmark.processes import confine_to_cores


def track(
    feed: Feed, parameters: Parameters, threads: int, watch: Stopwatch
) -> Iterator[tuple[int, Array]]:
    confine_to_cores(threads)
    preset = Path(parameters["preset"]) if parameters else None
    # The native object, because the wrapper also transforms points for a viewer.
    estimator = GenZICP(load_config(preset))._odometry
    for scan in feed.scans():
        points = native._Vector3dVector(scan.points)
        # Neither its defaults nor any of its presets deskew.
        with watch.running():
            estimator._register_frame(points)
        yield scan.middle, feed.base_pose(estimator._last_pose())
