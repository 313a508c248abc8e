"""The inputs: simulated bags, which last only while they are in use, and two real runs."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmark.processes import HEADLAND, ROOT, RunError, execute, note
from benchmark.trajectories import write_tum

CACHE = ROOT / ".cache" / "benchmark"
LIDAR_MODELS = {"ouster": "OS0-64", "velodyne": "VLP-16"}
# Rounded up from the bags that the simulator writes.
BYTES_PER_METRE = {"ouster": 16e6, "velodyne": 6e6}
NCLT_FINAL_POSE = slice(-7, None)


@dataclass(frozen=True)
class Sequence:
    name: str
    scene: str
    source: Path
    truth: Path


@dataclass(frozen=True)
class Simulation:
    length: int
    lidar: str
    crop: str
    seed: int

    @property
    def kind(self) -> str:
        return f"{self.length} m, {LIDAR_MODELS[self.lidar]}, {self.crop}"

    @property
    def name(self) -> str:
        return f"{self.kind}, seed {self.seed}"

    @contextmanager
    def recorded(self) -> Iterator[Sequence]:
        with scratch() as folder:
            needed = self.length * BYTES_PER_METRE[self.lidar]
            if shutil.disk_usage(folder).free < needed:
                raise RunError(f"{self.name} needs {needed / 1e9:.0f} GB free in {CACHE}.")
            note(f"Simulating {self.name}")
            options = {
                "length": self.length,
                "lidar": self.lidar,
                "crop": self.crop,
                "seed": self.seed,
            }
            flags = [f"--{name}={value}" for name, value in options.items()]
            execute([HEADLAND, "simulate", "polytunnel", *flags, "-o", folder])
            yield Sequence(self.name, "polytunnel", folder, folder / "GT_trajectory.csv")


@contextmanager
def scratch() -> Iterator[Path]:
    CACHE.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=CACHE, prefix="scratch-") as folder:
        yield Path(folder)


def kitti(data: Path, work: Path) -> Sequence:
    """The first scans of KITTI odometry 01, with the camera's true poses moved to the LiDAR."""
    folder = data / "lidar" / "kitti-01"
    scans = len(list((folder / "velodyne").glob("*.bin")))
    calibration = dict(line.split(":") for line in (folder / "calib.txt").read_text().splitlines())
    last_row = [0, 0, 0, 1]
    camera_from_lidar = np.append(np.array(calibration["Tr"].split(), float), last_row).reshape(
        4, 4
    )
    cameras = [
        np.append(row, last_row).reshape(4, 4) for row in np.loadtxt(folder / "01.txt")[:scans]
    ]
    truth = work / "kitti.tum"
    write_tum(truth, [(i / 10, camera @ camera_from_lidar) for i, camera in enumerate(cameras)])
    return Sequence("kitti-01", "street", folder / "velodyne", truth)


def nclt(data: Path, work: Path) -> Sequence:
    """NCLT keyframes. Their reference is another system's final result, not a survey."""
    folder = data / "lidar" / "nclt-2013-01-10-keyframes"
    rows = np.loadtxt(folder / "keyframes.txt")
    truth = work / "nclt.tum"
    np.savetxt(truth, np.column_stack([rows[:, 1], rows[:, NCLT_FINAL_POSE]]))
    return Sequence("NCLT keyframes", "campus", folder / "scans", truth)
