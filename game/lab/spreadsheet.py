"""A study as CSV, with a row for each game."""

import csv
import io
from collections.abc import Iterator

from game.lab.findings import winner_of
from game.lab.study import Study
from game.lab.tally import Tally

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
COLUMNS = (
    *("game", "seed", "side_1", "side_2", "ai_1", "ai_2", "result", "winning_side", "winner", "ending"),
    *("rounds", "first_turn", "zone_1", "zone_2", "losses_1", "losses_2", "decisions", "error"),
)


def spreadsheet(study: Study) -> bytes:
    """With a BOM, without which Excel misreads accents. A sweep adds a column for what it varied."""
    swept = [f"sweep_{name}" for name in study.leading.findings.settings]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*COLUMNS, *swept])
    for trial in study.trials:
        for row in _rows(trial.tally):
            cells = [*(row.get(column, "") for column in COLUMNS), *trial.findings.settings.values()]
            writer.writerow(map(_as_text, cells))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _rows(tally: Tally) -> Iterator[dict[str, object]]:
    for number in sorted([*tally.results, *tally.failures]):
        match = tally.batch.match_of(number)
        row = {
            "game": number,
            "seed": match.seed,
            **_by_side("side", tally.sides),
            **_by_side("ai", match.players),
        }
        if number in tally.failures:
            yield row | {"result": "error", "error": tally.failures[number].error}
            continue
        result = tally.results[number]
        if (winner := winner_of(result)) is None:
            row["result"] = "unfinished" if result.outcome.unfinished else "draw"
        else:
            row |= {"result": "win", "winning_side": winner + 1, "winner": tally.sides[winner]}
        row |= {"ending": result.outcome.cause, "rounds": result.rounds, "decisions": result.decisions}
        row["first_turn"] = "" if result.first is None else result.first + 1
        losses = tuple(round(1 - strength, 3) for strength in result.strengths)
        yield row | _by_side("zone", result.zones) | _by_side("losses", losses)


def _by_side(name: str, values: tuple[object, ...]) -> dict[str, object]:
    return {f"{name}_{side}": value for side, value in enumerate(values, 1)}


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name such as "=1+1" as a formula. An apostrophe keeps it text."""
    is_risky = isinstance(cell, str) and (
        cell.lstrip().startswith(FORMULA_STARTS) or cell[:1] in ("\t", "\r")
    )
    return f"'{cell}" if is_risky else cell
