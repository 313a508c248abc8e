"""The programs and settings that are compared, and how one of them is run."""

import hashlib
import importlib.metadata
import json
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmark.peers.settings import FOR_SCENE, Parameters
from benchmark.processes import HEADLAND, ROOT, Cost, execute, note
from benchmark.sequences import Sequence, scratch
from benchmark.trajectories import Score, score

PROGRAMS = ["headland", *FOR_SCENE]
DEFAULTS = "defaults"
SCENE = "scene"
LIDAR_ONLY = "lidar-only"


@dataclass(frozen=True)
class Outcome:
    milliseconds_per_scan: float
    score: Score


@dataclass(frozen=True)
class Contestant:
    program: str
    setting: str

    def __str__(self) -> str:
        return f"{self.program}, {self.setting}"

    def parameters(self, scene: str) -> Parameters:
        return FOR_SCENE[self.program][scene] if self.setting == SCENE else {}

    def run(self, sequence: Sequence, threads: int, cores: int | None) -> Outcome:
        with scratch() as output:
            self.execute(sequence, threads, cores, output)
            run = json.loads((output / "run.json").read_text())
            milliseconds = 1000 * run["seconds"]["odometry"] / run["scans"]
            result = score(sequence.truth, output / "trajectory.tum")
        note(f"  {self}, {threads} thread(s): {milliseconds:.2f} ms a scan, ATE {result.ate:.3f} m")
        return Outcome(milliseconds, result)

    def execute(self, sequence: Sequence, threads: int, cores: int | None, output: Path) -> Cost:
        """Leaves run.json and trajectory.tum in `output`."""
        if self.program != "headland":
            parameters = json.dumps(self.parameters(sequence.scene))
            peer = [sys.executable, "-P", "-m", "benchmark.peers", self.program, parameters]
            return execute([*peer, threads, sequence.source, output], cores)
        # Any rebuild happens here, before the clock starts.
        execute([HEADLAND, "--version"])
        # No peer uses GNSS.
        without = ["--without", "imu,wheels,gnss" if self.setting == LIDAR_ONLY else "gnss"]
        return execute(
            [HEADLAND, "map", sequence.source, "-o", output, "--threads", threads, *without], cores
        )


def settings_of(program: str) -> list[str]:
    return [DEFAULTS, LIDAR_ONLY if program == "headland" else SCENE]


def version(program: str) -> str:
    return digest("*/src/main") if program == "headland" else importlib.metadata.version(program)


def digest(folders: str) -> str:
    """Changes whenever a file in the folders that match this pattern does."""
    total = hashlib.sha256()
    for file in sorted(ROOT.glob(f"{folders}/**/*")):
        if file.is_file():
            total.update(file.relative_to(ROOT).as_posix().encode() + file.read_bytes())
    return total.hexdigest()[:12]
