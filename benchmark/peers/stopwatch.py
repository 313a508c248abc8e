"""Adds up the time that a peer spends estimating."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter


class Stopwatch:
    def __init__(self) -> None:
        self.seconds = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        start = perf_counter()
        try:
            yield
        finally:
            self.seconds += perf_counter() - start

    def excusing(self, conversion: Callable[[object], object]) -> Callable[[object], object]:
        """Wraps an array conversion that happens while running, so that its time is given back."""

        def excused(array: object) -> object:
            start = perf_counter()
            converted = conversion(array)
            self.seconds -= perf_counter() - start
            return converted

        return excused
