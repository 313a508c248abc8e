"""The estimator's time per scan, beside its error: the suites `speed` and `real`."""

from statistics import median

from benchmark.contestants import DEFAULTS, LIDAR_ONLY, Contestant
from benchmark.options import Options
from benchmark.processes import RunError, note
from benchmark.repeats import repeated
from benchmark.sequences import Sequence, kitti, nclt, scratch
from benchmark.tables import MISSING, describe, print_table, ratio
from benchmark.trajectories import Score

DEFAULT_LENGTH = 230


def simulated(options: Options) -> None:
    for simulation in options.timed_simulations(DEFAULT_LENGTH):
        with simulation.recorded() as sequence:
            _compare("simulated", sequence, options.contestants(), options)


def real(options: Options) -> None:
    if options.data is None or not (options.data / "lidar").is_dir():
        raise RunError("Give --data, or set HEADLAND_TEST_DATA, to the folder that holds lidar/.")
    # These runs have only a LiDAR anyway.
    contestants = [each for each in options.contestants() if each.setting != LIDAR_ONLY]
    with scratch() as work:
        for name in options.recordings:
            sequence = {"kitti": kitti, "nclt": nclt}[name](options.data, work)
            note(sequence.name)
            _compare("real", sequence, contestants, options)


def _compare(
    origin: str, sequence: Sequence, contestants: list[Contestant], options: Options
) -> None:
    outcomes = repeated(
        contestants,
        options,
        lambda contestant, threads: contestant.run(sequence, threads, options.cores(threads)),
    )
    times = {
        key: median(outcome.milliseconds_per_scan for outcome in runs)
        for key, runs in outcomes.items()
    }
    header = ["Program"]
    for threads in options.threads:
        header += [f"ms, {threads} thread(s)", "Times Headland's"]
    rows = []
    for contestant in contestants:
        row = [str(contestant)]
        for threads in options.threads:
            time = times.get((contestant, threads))
            ours = times.get((Contestant("headland", DEFAULTS), threads))
            row += [f"{time:.2f}" if time else MISSING, ratio(time, ours)]
        scores = [
            run.score for key, runs in outcomes.items() if key[0] == contestant for run in runs
        ]
        rows.append([*row, describe(_middle(scores)) if scores else MISSING])
    print_table(
        f"Estimator speed: {sequence.name} ({origin})",
        f"Milliseconds a scan, warm-up included. Median of {options.repeats} fresh process(es).",
        [*header, "ATE in m (coverage)"],
        rows,
    )


def _middle(scores: list[Score]) -> Score:
    """Some peers give another result at every run."""
    return sorted(scores, key=lambda score: score.ate)[len(scores) // 2]
