"""Trajectory files and their scores. The judge is evo, so that Headland does not mark itself."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from evo.core import metrics, sync
from evo.core.trajectory import PoseTrajectory3D
from evo.tools import file_interface

from benchmark.peers.feed import Array

# Half a scan's period and a little more: a pose at any phase of a scan finds its truth.
MAX_TIME_DIFFERENCE = 0.06
# An estimate that pauses for longer than this has left a stretch uncovered.
MAX_PAUSE_SECONDS = 1.0


@dataclass(frozen=True)
class Score:
    """The ATE in metres after SE(3) alignment, and the share of the truth that was covered."""

    ate: float
    coverage: float


def write_tum(file: Path, poses: list[tuple[float, Array]]) -> None:
    times, matrices = zip(*poses, strict=True)
    trajectory = PoseTrajectory3D(poses_se3=matrices, timestamps=np.array(times))
    file_interface.write_tum_trajectory_file(file, trajectory)


def score(truth_file: Path, estimate_file: Path) -> Score:
    """Scores a TUM file against the truth, which is TUM or HortiMulti's CSV."""
    truth = _read(truth_file)
    estimate = _read(estimate_file)
    coverage = _coverage(truth.timestamps, estimate.timestamps)
    truth, estimate = sync.associate_trajectories(
        truth, estimate, sync_method=sync.SyncMethod.interpolation, max_diff=MAX_TIME_DIFFERENCE
    )
    estimate.align(truth)
    errors = metrics.APE(metrics.PoseRelation.translation_part)
    errors.process_data((truth, estimate))
    return Score(errors.get_statistic(metrics.StatisticsType.rmse), coverage)


def _read(file: Path) -> PoseTrajectory3D:
    if file.suffix != ".csv":
        return file_interface.read_tum_trajectory_file(file)
    rows = np.loadtxt(file, delimiter=",", skiprows=1)
    return PoseTrajectory3D(rows[:, 1:4], rows[:, 4:8], rows[:, 0])


def _coverage(truth_times: Array, estimate_times: Array) -> float:
    """The share of the true poses that have an estimated one near them in time."""
    first = np.searchsorted(estimate_times, truth_times - MAX_PAUSE_SECONDS / 2)
    last = np.searchsorted(estimate_times, truth_times + MAX_PAUSE_SECONDS / 2)
    return float(np.mean(last > first))
