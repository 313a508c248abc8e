"""Markdown output."""

from benchmark.trajectories import Score

MISSING = "missing"


def print_table(title: str, caption: str, header: list[str], rows: list[list[str]]) -> None:
    lines = [header, ["---"] * len(header), *rows]
    table = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
    print(f"### {title}\n\n{caption}\n\n{table}\n", flush=True)


def describe(score: Score) -> str:
    return f"{score.ate:.3f} ({score.coverage:.0%})"


def ratio(value: float | None, base: float | None) -> str:
    return f"{value / base:.2f}" if value and base else MISSING
