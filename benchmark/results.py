"""Accuracy results, kept a line at a time so that an interrupted run can resume."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from benchmark.trajectories import Score


@dataclass(frozen=True)
class Key:
    """Everything that decides a result. When one of these changes, it is measured again."""

    program: str
    version: str
    setting: str
    sequence: str
    simulator: str


class Results:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._scores: dict[Key, Score] = {}
        for line in file.read_text().splitlines() if file.exists() else []:
            # A line that was cut short is measured again.
            with suppress(json.JSONDecodeError):
                entry = json.loads(line)
                self._scores[Key(**entry["key"])] = Score(**entry["score"])

    def get(self, key: Key) -> Score | None:
        return self._scores.get(key)

    def add(self, key: Key, score: Score) -> None:
        self._scores[key] = score
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with self._file.open("a") as out:
            # The line break comes first, to end any line that was cut short.
            out.write("\n" + json.dumps({"key": asdict(key), "score": asdict(score)}))
