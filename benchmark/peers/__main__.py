"""Runs one peer: PEER PARAMETERS_JSON THREADS INPUT OUTPUT. Writes as `headland map` does."""

import importlib
import json
import sys
from pathlib import Path

from benchmark.peers.feed import NANOS_PER_SECOND, open_feed
from benchmark.peers.stopwatch import Stopwatch
from benchmark.trajectories import write_tum

MODULES = {
    "rko-lio": "rko",
    "kiss-icp": "kiss",
    "kiss-slam": "slam",
    "small-gicp": "gicp",
    "genz-icp": "genz",
}


def main(peer: str, parameters: str, threads: str, source: str, output: str) -> None:
    # Only this peer is imported: several of them bring their own copy of TBB.
    track = importlib.import_module(f"benchmark.peers.{MODULES[peer]}").track
    watch = Stopwatch()
    poses = list(track(open_feed(Path(source)), json.loads(parameters), int(threads), watch))
    write_tum(
        Path(output, "trajectory.tum"), [(time / NANOS_PER_SECOND, pose) for time, pose in poses]
    )
    run = {"scans": len(poses), "seconds": {"odometry": watch.seconds}}
    Path(output, "run.json").write_text(json.dumps(run))


if __name__ == "__main__":
    main(*sys.argv[1:])
