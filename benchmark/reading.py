"""The suites `read` and `skip`: decoding clouds beside `rosbags`, and passing over images."""

import shutil
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, TypeVar

import numpy as np
from rosbags.rosbag1 import Reader, Writer
from rosbags.typesys import Stores, get_typestore

from benchmark.contestants import DEFAULTS, Contestant
from benchmark.options import Options
from benchmark.processes import ROOT, RunError, execute, note
from benchmark.sequences import LIDAR_MODELS, Sequence, Simulation, scratch
from benchmark.tables import print_table, ratio

# With the images, an OS0-64's bag of this length has over 10 GB.
DEFAULT_LENGTH = 100
SKIP_BYTES_PER_METRE = 150e6
WINDOWS = 5
CAMERAS = 4
WIDTH, HEIGHT = 1920, 1080
IMAGE = "sensor_msgs/msg/Image"
T = TypeVar("T")


@dataclass(frozen=True)
class Reading:
    seconds: float
    scans: int
    points: int


def clouds(options: Options) -> None:
    rows = []
    for simulation in options.timed_simulations(DEFAULT_LENGTH):
        with simulation.recorded() as sequence:
            bag = next(sequence.source.glob("*.bag"))
            linked = _copy(bag, sequence.source / "linked.bag", lz4=True)
            for writer, file in (("ROS", bag), ("`rosbags`", linked)):
                rows.append([LIDAR_MODELS[simulation.lidar], writer, *compare(file, options)])
    header = ["LiDAR", "lz4 as written by", "`rosbags`"]
    for threads in options.threads:
        header += [f"Headland, {threads} thread(s)", "Times as fast"]
    print_table(
        "Reading and decoding clouds (simulated)",
        f"Seconds for the whole process. Median of {options.repeats}.",
        header,
        rows,
    )


def compare(bag: Path, options: Options) -> list[str]:
    peer = partial(
        timed_reading, [sys.executable, "-P", "-m", "benchmark.peers.clouds", bag], [], None
    )
    ours = [partial(by_headland, bag, [n], options.cores(n)) for n in options.threads]
    readings = interleaved([peer, *ours], options.repeats)
    if len({(run.scans, run.points) for runs in readings for run in runs}) != 1:
        raise RunError(f"The readers disagree on the scans and points in {bag}: {readings}")
    theirs, *times = (median(run.seconds for run in runs) for runs in readings)
    return [f"{theirs:.2f}", *(cell for t in times for cell in (f"{t:.2f}", ratio(theirs, t)))]


def images(options: Options) -> None:
    length = options.lengths[0] if options.lengths else DEFAULT_LENGTH
    simulation = Simulation(length, options.lidars[0], options.crops[0], options.seeds[0])
    with simulation.recorded() as sequence:
        if shutil.disk_usage(sequence.source).free < length * SKIP_BYTES_PER_METRE:
            raise RunError(f"The bags need {length * SKIP_BYTES_PER_METRE / 1e9:.0f} GB free.")
        bag = next(sequence.source.glob("*.bag"))
        bare = _copy(bag, sequence.source / "bare.bag")
        full = _copy(bag, sequence.source / "full.bag", cameras=CAMERAS)
        bag.unlink()
        compare_with_images(sequence, bare, full, options)


def compare_with_images(sequence: Sequence, bare: Path, full: Path, options: Options) -> None:
    rows = []
    for threads in options.threads:
        runs = [partial(_map, sequence, bag, threads, options) for bag in (bare, full)]
        without, with_images = map(median, interleaved(runs, options.repeats))
        slower = f"{with_images / without - 1:+.0%}"
        rows.append([str(threads), f"{without:.2f}", f"{with_images:.2f}", slower])
    glance = median(by_headland(full, [1, WINDOWS], None).seconds for _ in range(options.repeats))
    print_table(
        f"Passing over {CAMERAS} cameras: {sequence.name} (simulated)",
        f"Seconds for `map` on uncompressed bags. Median of {options.repeats}. Opening the larger and"
        f" decoding the scans of {WINDOWS} separate seconds takes {glance:.2f} s.",
        ["Threads", *(f"{bag.stat().st_size / 1e9:.1f} GB" for bag in (bare, full)), "Change"],
        rows,
    )


def interleaved(runs: Collection[Callable[[], T]], repeats: int) -> list[list[T]]:
    """Each run's results. They take turns, so that a slow spell of the machine falls on all."""
    rounds = [[run() for run in runs] for _ in range(repeats)]
    return [list(results) for results in zip(*rounds, strict=True)]


def _map(sequence: Sequence, bag: Path, threads: int, options: Options) -> float:
    with scratch() as output:
        alone = Sequence(sequence.name, sequence.scene, bag, sequence.truth)
        headland = Contestant("headland", DEFAULTS)
        return headland.execute(alone, threads, options.cores(threads), output).seconds


def by_headland(bag: Path, settings: list[int], cores: int | None) -> Reading:
    command: list[object] = [ROOT / "benchmark" / "trials", "read", bag]
    # Any compiling happens here, before the clock starts.
    timed_reading(command, [1, 1], None)
    return timed_reading(command, settings, cores)


def timed_reading(command: list[object], settings: list[int], cores: int | None) -> Reading:
    with scratch() as folder:
        cost = execute([*command, folder / "result", *settings], cores)
        scans, points = (folder / "result").read_text().split()
    return Reading(cost.seconds, int(scans), int(points))


def _copy(bag: Path, target: Path, lz4: bool = False, cameras: int = 0) -> Path:
    """Writes the bag again, with a raw frame from each of so many cameras after every scan."""
    note(f"Writing {target.name}")
    store = get_typestore(Stores.ROS1_NOETIC)
    types: Any = store.types
    pixels = np.random.default_rng(1).integers(0, 256, WIDTH * HEIGHT, np.uint8)
    writer = Writer(target)
    if lz4:
        writer.set_compression(Writer.CompressionFormat.LZ4)
    with Reader(bag) as reader, writer:
        copies = {
            old.id: writer.add_connection(
                old.topic, old.msgtype, msgdef=old.msgdef.data, md5sum=old.digest
            )
            for old in reader.connections
        }
        added = [
            writer.add_connection(f"/camera{i}/image_raw", IMAGE, typestore=store)
            for i in range(cameras)
        ]
        for connection, time, data in reader.messages():
            writer.write(copies[connection.id], time, data)
            for camera in added if connection.msgtype.endswith("PointCloud2") else []:
                stamp = types["builtin_interfaces/msg/Time"](*divmod(time, 10**9))
                header = types["std_msgs/msg/Header"](0, stamp, camera.topic.split("/")[1])
                image = types[IMAGE](header, HEIGHT, WIDTH, "bayer_rggb8", 0, WIDTH, pixels)
                writer.write(camera, time, store.serialize_ros1(image, IMAGE))
    return target
