"""The input of a peer: scans, and IMU samples if there are any, in order of time."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
NANOS_PER_SECOND = 1_000_000_000


@dataclass(frozen=True)
class Scan:
    points: Array
    times: NDArray[np.int64]
    start: int
    end: int

    @property
    def middle(self) -> int:
        """When the pose of a scan that was not deskewed holds best."""
        return (self.start + self.end) // 2


@dataclass(frozen=True)
class ImuSample:
    time: int
    acceleration: Array
    angular_velocity: Array


@dataclass(frozen=True)
class Feed:
    messages: Iterator[Scan | ImuSample]
    base_from_lidar: Array
    base_from_imu: Array

    def scans(self) -> Iterator[Scan]:
        return (message for message in self.messages if isinstance(message, Scan))

    def base_pose(self, world_from_lidar: Array) -> Array:
        return world_from_lidar @ np.linalg.inv(self.base_from_lidar)


def open_feed(folder: Path) -> Feed:
    """A folder with a bag, or one of scans."""
    return _bag(folder) if any(folder.glob("*.bag")) else Feed(_scans(folder), np.eye(4), np.eye(4))


def _bag(folder: Path) -> Feed:
    # RKO-LIO's own reader, so that every peer gets the points and times that it would.
    from rko_lio.config import TimestampConfig
    from rko_lio.dataloaders import LidarIMUSequencer
    from rko_lio.dataloaders.rosbag import RosbagDataLoader

    loader = RosbagDataLoader(folder, None, None, None, None, "base_link", TimestampConfig())
    base_from_imu, base_from_lidar = loader.extrinsics

    def messages() -> Iterator[Scan | ImuSample]:
        for kind, data in LidarIMUSequencer(loader):
            if kind == "imu":
                yield ImuSample(
                    data["time"], np.array(data["acceleration"]), np.array(data["angular_velocity"])
                )
            else:
                # Rays without a return are zero or NaN.
                hit = np.abs(data["scan"]).sum(axis=1) > 0
                yield Scan(
                    data["scan"][hit],
                    data["timestamps"][hit],
                    data["start_time_ns"],
                    data["end_time_ns"],
                )

    return Feed(messages(), base_from_lidar, base_from_imu)


def _scans(folder: Path) -> Iterator[Scan]:
    files = sorted(folder.iterdir(), key=lambda file: int(file.stem))
    times_file = folder.parent / "times.txt"
    seconds = np.loadtxt(times_file) if times_file.exists() else np.arange(len(files)) / 10
    for file, second in zip(files, seconds, strict=True):
        points = np.ascontiguousarray(_points(file), dtype=np.float64)
        time = round(second * NANOS_PER_SECOND)
        yield Scan(points, np.full(len(points), time), time, time)


def _points(file: Path) -> NDArray[np.float32]:
    if file.suffix == ".bin":
        return np.fromfile(file, dtype=np.float32).reshape(-1, 4)[:, :3]
    from pypcd4 import PointCloud

    return np.asarray(PointCloud.from_path(file).numpy(("x", "y", "z")))
