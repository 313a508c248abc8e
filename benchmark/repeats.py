"""Runs each contestant several times with each number of threads."""

from collections import defaultdict
from collections.abc import Callable
from itertools import product
from typing import TypeVar

from benchmark.contestants import Contestant
from benchmark.options import Options
from benchmark.processes import RunError, note

Result = TypeVar("Result")


def repeated(
    contestants: list[Contestant], options: Options, run: Callable[[Contestant, int], Result]
) -> dict[tuple[Contestant, int], list[Result]]:
    """The results by contestant and threads, of those that finished every time."""
    results: dict[tuple[Contestant, int], list[Result]] = defaultdict(list)
    # Repeats are interleaved, so that a slow spell of the machine falls on all alike.
    for _, threads, contestant in product(range(options.repeats), options.threads, contestants):
        try:
            results[contestant, threads].append(run(contestant, threads))
        except RunError as failure:
            note(str(failure))
    return {key: runs for key, runs in results.items() if len(runs) == options.repeats}
