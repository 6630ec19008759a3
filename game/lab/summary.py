"""What a batch of games came to."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.lab.batch import Batch, Result
from game.rules.ruleset import SIDES

USUAL_ENDINGS = ("objective", "rout")


class Summary(Struct, frozen=True):
    """`wins` is in the order of `ai`, and `wins_by_side` in that of `warbands`."""

    scenario: str
    seed: int
    swap: bool
    ai: tuple[str, ...]
    warbands: tuple[str, str]
    games: int
    wins: list[int]
    wins_by_side: list[int]
    draws: int
    unfinished: int
    endings: dict[str, int]
    mean_rounds: float
    rules_fired: dict[str, int]
    decisions: int
    seconds: float
    cpu_seconds: float

    def lines(self) -> Iterator[str]:
        """For a person to read."""
        swapping = ", changing sides every other game" if self.swap else ""
        yield f"{self.scenario}: {self.games} game{'s' * (self.games != 1)} from seed {self.seed}{swapping}"
        players = [f"{place}: {level}" for place, level in zip(("first", "second"), self.ai, strict=True)]
        undecided = [("draws", self.draws), ("unfinished", self.unfinished)]
        tables = {
            "Wins by player": [*zip(players, self.wins, strict=True), *undecided],
            "Wins by side": list(zip(self.warbands, self.wins_by_side, strict=True)),
            "Endings": list(self.endings.items()),
        }
        width = max(len(label) for rows in tables.values() for label, _ in rows)
        for title, rows in tables.items():
            yield f"\n{title}"
            yield from (f"  {label:<{width}}{count:>7}{count / self.games:>8.1%}" for label, count in rows)
        yield (
            f"\n{self.mean_rounds:.1f} rounds a game, {self.decisions:,} decisions, "
            f"{len(self.rules_fired)} different rules, {self.seconds:.1f} s"
        )


def summarise(batch: Batch, results: Sequence[Result], seconds: float) -> Summary:
    outcomes = [result.outcome for result in results]
    finished = [result for result in results if not result.outcome.unfinished]
    fired: Counter[str] = Counter()
    for result in results:
        fired.update(result.rules_fired)
    return Summary(
        scenario=batch.setup.title,
        seed=batch.seed,
        swap=batch.swap,
        ai=batch.levels,
        warbands=batch.setup.sides,
        games=len(results),
        wins=[sum(result.winning_player == player for result in finished) for player in SIDES],
        wins_by_side=[sum(result.outcome.winner == side for result in finished) for side in SIDES],
        draws=sum(result.outcome.winner is None for result in finished),
        unfinished=sum(outcome.unfinished for outcome in outcomes),
        endings=dict.fromkeys(USUAL_ENDINGS, 0) | Counter(sorted(outcome.cause for outcome in outcomes)),
        mean_rounds=sum(result.rounds for result in results) / len(results),
        rules_fired=dict(sorted(fired.items())),
        decisions=sum(result.decisions for result in results),
        seconds=round(seconds, 3),
        cpu_seconds=round(sum(result.cpu_seconds for result in results), 3),
    )
