"""Runs a command in a fresh process and measures it."""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import perf_counter

ROOT = Path(__file__).resolve().parent.parent
HEADLAND = ROOT / "headland"
LOG_LINES_SHOWN = 8


class RunError(Exception):
    """A program failed, or its input could not be made."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_megabytes: float


def confine_to_cores(count: int) -> None:
    """Applies to this process and its children. Linux only."""
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:count])


def execute(command: Sequence[object], cores: int | None = None) -> Cost:
    words = [str(word) for word in command]
    # Idle BLAS threads spin, and would take a core from the estimator.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        start = perf_counter()
        process = subprocess.Popen(
            words,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=log,
            env=environment,
            preexec_fn=partial(confine_to_cores, cores) if cores else None,
        )
        try:
            _, status, usage = os.wait4(process.pid, 0)
        except BaseException:
            process.terminate()
            process.wait()
            raise
        seconds = perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            ending = "".join(log.readlines()[-LOG_LINES_SHOWN:])
            raise RunError(f"{shlex.join(words)} ended with {process.returncode}:\n{ending}")
    return Cost(seconds, usage.ru_maxrss / 1024)


def note(text: str) -> None:
    """Progress goes to standard error, so that standard output is only the tables."""
    print(text, file=sys.stderr, flush=True)
