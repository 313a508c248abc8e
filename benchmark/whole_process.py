"""The suite `process`: from a bag to the results on disk, as a user would type it."""

import json
import sys
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np

from benchmark.contestants import DEFAULTS, LIDAR_ONLY, Contestant
from benchmark.options import Options
from benchmark.processes import Cost, execute, note
from benchmark.repeats import repeated
from benchmark.sequences import Sequence, scratch
from benchmark.tables import MISSING, describe, print_table, ratio
from benchmark.trajectories import Score, score

# More than five minutes at the simulated robot's speed.
DEFAULT_LENGTH = 380


def run(options: Options) -> None:
    contestants = [
        each
        for each in options.contestants()
        if each.program in ("headland", "rko-lio") and each.setting != LIDAR_ONLY
    ]
    for simulation in options.timed_simulations(DEFAULT_LENGTH):
        with simulation.recorded() as sequence:
            _compare(sequence, contestants, options)


def _compare(sequence: Sequence, contestants: list[Contestant], options: Options) -> None:
    results = repeated(
        contestants,
        options,
        lambda contestant, threads: _measure(contestant, sequence, threads, options.cores(threads)),
    )
    seconds = {key: median(cost.seconds for cost, _ in runs) for key, runs in results.items()}
    rows = []
    for threads, contestant in product(options.threads, contestants):
        key = contestant, threads
        figures = [MISSING] * 4
        if key in seconds:
            figures = [
                f"{seconds[key]:.1f}",
                ratio(seconds[key], seconds.get((Contestant("headland", DEFAULTS), threads))),
                f"{max(cost.peak_megabytes for cost, _ in results[key]):.0f}",
                describe(results[key][-1][1]),
            ]
        rows.append([str(contestant), str(threads), *figures])
    print_table(
        f"Whole process: {sequence.name} (simulated)",
        f"{_extent(sequence)} Median of {options.repeats}. Headland also writes a map and a report.",
        [
            "Program",
            "Threads",
            "Seconds",
            "Times Headland's",
            "Peak RSS (MB)",
            "ATE in m (coverage)",
        ],
        rows,
    )


def _measure(
    contestant: Contestant, sequence: Sequence, threads: int, cores: int | None
) -> tuple[Cost, Score]:
    note(f"  {contestant}, {threads} thread(s)")
    with scratch() as output:
        if contestant.program == "headland":
            cost = contestant.execute(sequence, threads, cores, output)
            return cost, score(sequence.truth, output / "trajectory.tum")
        config = output / "config.yaml"
        config.write_text(
            json.dumps(contestant.parameters(sequence.scene) | {"max_num_threads": threads})
        )
        command = [Path(sys.executable).with_name("rko_lio"), sequence.source, "--config", config]
        cost = execute([*command, "--base_frame", "base_link", "--log_dir", output], cores)
        return cost, score(sequence.truth, next(output.glob("*/*_tum.txt")))


def _extent(sequence: Sequence) -> str:
    times = np.loadtxt(sequence.truth, delimiter=",", skiprows=1, usecols=0)
    size = sum(bag.stat().st_size for bag in sequence.source.glob("*.bag"))
    return f"A bag of {times[-1] - times[0]:.0f} s and {size / 1e9:.1f} GB."
