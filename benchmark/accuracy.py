"""The suite `accuracy`: ATE on simulated polytunnels."""

import json
from itertools import groupby, product
from statistics import mean

from benchmark.contestants import (
    DEFAULTS,
    LIDAR_ONLY,
    PROGRAMS,
    Contestant,
    digest,
    settings_of,
    version,
)
from benchmark.options import Options
from benchmark.processes import RunError, note
from benchmark.results import Key, Results
from benchmark.sequences import Simulation
from benchmark.tables import MISSING, describe, print_table, ratio
from benchmark.trajectories import Score

DEFAULT_LENGTHS = [230, 950]
EVERYONE = [
    Contestant(program, setting) for program in PROGRAMS for setting in settings_of(program)
]

Scores = dict[Contestant, list[Score]]


class Accuracy:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._results = Results(options.results)
        self._versions = {program: version(program) for program in PROGRAMS}
        self._simulator = digest("simulation/src/main")

    def run(self) -> None:
        options = self._options
        choices = product(
            options.lengths or DEFAULT_LENGTHS, options.lidars, options.crops, options.seeds
        )
        simulations = [Simulation(*choice) for choice in choices]
        for simulation in [] if options.report_only else simulations:
            try:
                self._measure(simulation)
            except RunError as failure:
                note(str(failure))
        groups = groupby(simulations, lambda simulation: simulation.kind)
        _report({kind: self._scores(list(group)) for kind, group in groups}, options.seeds)

    def _measure(self, simulation: Simulation) -> None:
        pending = [
            each
            for each in self._options.contestants()
            if not self._results.get(self._key(each, simulation))
        ]
        if not pending:
            return
        self._require_unchanged("the simulator", self._simulator, digest("simulation/src/main"))
        with simulation.recorded() as sequence:
            for contestant in pending:
                program = contestant.program
                try:
                    self._require_unchanged(program, self._versions[program], version(program))
                    outcome = contestant.run(sequence, self._options.threads[-1], None)
                    self._results.add(self._key(contestant, simulation), outcome.score)
                except RunError as failure:
                    note(str(failure))

    @staticmethod
    def _require_unchanged(name: str, before: str, now: str) -> None:
        if now != before:
            raise RunError(f"Skipped, because {name} has changed during this run. Run it again.")

    def _key(self, contestant: Contestant, simulation: Simulation) -> Key:
        setting = f"{contestant.setting} {json.dumps(contestant.parameters('polytunnel'), sort_keys=True)}"
        return Key(
            contestant.program,
            self._versions[contestant.program],
            setting,
            simulation.name,
            self._simulator,
        )

    def _scores(self, simulations: list[Simulation]) -> Scores:
        return {
            contestant: [
                score
                for simulation in simulations
                if (score := self._results.get(self._key(contestant, simulation)))
            ]
            for contestant in EVERYONE
        }


def _report(by_kind: dict[str, Scores], seeds: list[int]) -> None:
    count = len(seeds)
    print_table(
        "Accuracy (simulated)",
        "ATE of `base_link` in metres after SE(3) alignment: the mean over seeds"
        f" {', '.join(map(str, seeds))}, with the least coverage.",
        ["Sequence", *map(str, EVERYONE)],
        [
            [kind, *(_cell(scores[each], count) for each in EVERYONE)]
            for kind, scores in by_kind.items()
        ],
    )
    peers = [each for each in EVERYONE if each.program != "headland"]
    kiss = [each for each in peers if each.program == "kiss-icp"]
    print_table(
        "Headland's ATE as a share of the best peer's (simulated)",
        "Each peer at its better setting. Only settings that were run on every seed count.",
        ["Sequence", "Defaults, against all peers", "LiDAR alone, against KISS-ICP"],
        [
            [kind, _share(scores, DEFAULTS, peers, count), _share(scores, LIDAR_ONLY, kiss, count)]
            for kind, scores in by_kind.items()
        ],
    )


def _cell(scores: list[Score], seeds: int) -> str:
    if not scores:
        return MISSING
    text = describe(
        Score(mean(score.ate for score in scores), min(score.coverage for score in scores))
    )
    return text if len(scores) == seeds else f"{text}, {len(scores)} of {seeds} seeds"


def _share(scores: Scores, setting: str, rivals: list[Contestant], seeds: int) -> str:
    errors = {
        each: mean(score.ate for score in runs)
        for each, runs in scores.items()
        if len(runs) == seeds
    }
    ours = errors.get(Contestant("headland", setting))
    measured = [rival for rival in rivals if rival in errors]
    if ours is None or not measured:
        return MISSING
    best = min(measured, key=errors.__getitem__)
    absent = len(rivals) - len(measured)
    return f"{ratio(ours, errors[best])} of {best}" + (
        f" ({absent} of {len(rivals)} {MISSING})" if absent else ""
    )
