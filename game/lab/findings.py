"""What a batch of games came to. These Structs are the JSON that `simulate` prints."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean, median
from typing import Protocol, runtime_checkable

from msgspec import Struct

from game.lab.observing import Result
from game.lab.statistics import Rate, differ
from game.lab.tally import Tally
from game.rules import rulebook
from game.rules.ruleset import SIDES
from game.scenarios.systems import system

USUAL_ENDINGS = ("objective", "rout")


@runtime_checkable
class Selective(Protocol):
    """A set-up that knows which of its ruleset's rules have no part in it."""

    def rules_not_in_play(self) -> set[str]: ...


class Length(Struct, frozen=True):
    """`unit` is "round" or "phase". `counts` has the number of games of each length."""

    unit: str
    shortest: int
    median: float
    longest: int
    counts: dict[int, int]


class Advantage(Struct, frozen=True):
    """The decided games won by whoever had `what`, and by each side when it was the one.

    If one side always had it, it is `fixed`, and cannot be told apart from that side's force.
    """

    what: str
    wins: Rate
    by_side: tuple[Rate, Rate]
    fixed: bool

    @property
    def holder(self) -> int:
        """The side that had it, if it is `fixed`."""
        return 0 if self.by_side[0].of else 1

    @property
    def is_real(self) -> bool:
        """It may only have gone more often to the stronger side, so a side must fare otherwise without it."""
        return not self.wins.could_be_even and differ(self.by_side[0], self.by_side[1].rest)


class Career(Struct, frozen=True):
    """One model's. It survives unless it is put out. `kills` are the enemies it put out in all games."""

    side: int
    name: str
    survival: Rate
    kills: int
    kills_a_game: float


class Error(Struct, frozen=True):
    game: int
    seed: int
    error: str


class Findings(Struct, frozen=True):
    """`wins` and `win_rates` are in the order of `ai`; all else that is by side, in that of `warbands`.

    The win rates are of all the games that did not fail. `balance` is the first side's share of the decided.
    """

    scenario: str
    settings: dict[str, str]
    seed: int
    swap: bool
    ai: tuple[str, str]
    warbands: tuple[str, str]
    games: int
    wins: list[int]
    wins_by_side: list[int]
    draws: int
    unfinished: int
    errors: int
    win_rates: list[Rate]
    win_rates_by_side: list[Rate]
    balance: Rate
    endings: dict[str, int]
    endings_by_side: list[dict[str, int]]
    mean_rounds: float
    length: Length
    first_turn: Advantage | None
    deployment: list[Advantage]
    models: list[Career]
    rules_fired: dict[str, int]
    games_with_rule: dict[str, int]
    rules_never_fired: list[str]
    rules_not_in_play: list[str]
    failed_games: list[Error]
    decisions: int
    cpu_seconds: float

    def losses(self, side: int) -> Rate:
        """Of all that it fielded in all games, those put out, by the enemy or otherwise."""
        fates = [model.survival for model in self.models if model.side == side]
        return Rate.seen(sum(each.rest.count for each in fates), sum(each.of for each in fates))

    @property
    def played(self) -> int:
        """The games that raised no error."""
        return self.games - self.errors

    @property
    def advantages(self) -> dict[str, Advantage]:
        """Each by its name in a sentence."""
        zones = {f"the zone “{each.what}”": each for each in self.deployment}
        return {self.first_turn.what: self.first_turn, **zones} if self.first_turn else zones

    @property
    def balance_in_words(self) -> str:
        return self.balance.words if self.balance.of else "none decided"


def findings_of(tally: Tally) -> Findings:
    batch, results = tally.batch, [result for _, result in sorted(tally.results.items())]
    winners = {
        number: side for number, result in tally.results.items() if (side := winner_of(result)) is not None
    }
    wins = [
        sum(batch.players_in(number)[side] == player for number, side in winners.items()) for player in SIDES
    ]
    wins_by_side = [list(winners.values()).count(side) for side in SIDES]
    unfinished = sum(result.outcome.unfinished for result in results)
    never_fired, not_in_play = _unfired(tally)
    return Findings(
        scenario=batch.setup.title,
        settings=batch.settings,
        seed=batch.match.seed,
        swap=batch.swap,
        ai=batch.match.players,
        warbands=tally.sides,
        games=tally.games,
        wins=wins,
        wins_by_side=wins_by_side,
        draws=len(results) - len(winners) - unfinished,
        unfinished=unfinished,
        errors=len(tally.failures),
        win_rates=[Rate.seen(count, len(results)) for count in wins],
        win_rates_by_side=[Rate.seen(count, len(results)) for count in wins_by_side],
        balance=balance_of(tally),
        endings=dict.fromkeys(USUAL_ENDINGS, 0) | _endings(results),
        endings_by_side=[_endings([each for each in results if winner_of(each) == side]) for side in SIDES],
        mean_rounds=fmean([result.rounds for result in results] or [0]),
        length=_length(tally),
        first_turn=_advantage("the first turn", results, lambda result: result.first),
        deployment=_deployment(results),
        models=_careers(tally),
        rules_fired=dict(sorted(tally.rules_fired.items())),
        games_with_rule=dict(sorted(tally.games_with_rule.items())),
        rules_never_fired=never_fired,
        rules_not_in_play=not_in_play,
        failed_games=[
            Error(at, batch.seed_of(at), each.error) for at, each in sorted(tally.failures.items())
        ],
        decisions=sum(result.decisions for result in results),
        cpu_seconds=round(tally.cpu_seconds, 3),
    )


def winner_of(result: Result) -> int | None:
    return None if result.outcome.unfinished else result.outcome.winner


def balance_of(tally: Tally) -> Rate:
    winners = Counter(map(winner_of, tally.results.values()))
    return Rate.seen(winners[0], winners[0] + winners[1])


def _endings(results: Sequence[Result]) -> dict[str, int]:
    return dict(Counter(sorted(result.outcome.cause for result in results)))


def _length(tally: Tally) -> Length:
    setup, rounds = tally.batch.setup, sorted(result.rounds for result in tally.results.values())
    unit = system(setup.ruleset).rules.moment(setup.opening()).round_name.lower()
    return Length(
        unit, min(rounds, default=0), median(rounds or [0]), max(rounds, default=0), dict(Counter(rounds))
    )


def _advantage(
    what: str, results: Sequence[Result], holder: Callable[[Result], int | None]
) -> Advantage | None:
    games = Counter((holder(result), winner_of(result)) for result in results)
    one, other = (Rate.seen(games[side, side], games[side, side] + games[side, 1 - side]) for side in SIDES)
    if not one.of + other.of:
        return None
    wins = Rate.seen(one.count + other.count, one.of + other.of)
    return Advantage(what, wins, (one, other), fixed=not (one.of and other.of))


def _deployment(results: Sequence[Result]) -> list[Advantage]:
    def advantage(zone: str) -> Advantage | None:
        return _advantage(
            zone, results, lambda result: result.zones.index(zone) if zone in result.zones else None
        )

    return list(
        filter(None, map(advantage, sorted({zone for each in results for zone in each.zones if zone})))
    )


def _careers(tally: Tally) -> list[Career]:
    return [
        Career(
            who.side,
            who.name,
            Rate.seen(counts["survived"], counts["games"]),
            counts["kills"],
            round(counts["kills"] / counts["games"], 3),
        )
        for who, counts in sorted(tally.models.items())
    ]


def _unfired(tally: Tally) -> tuple[list[str], list[str]]:
    """The rules that might have fired, and those that could not."""
    setup = tally.batch.setup
    rules = (rule.id for chapter in rulebook.chapters_of(setup.ruleset) for rule in chapter.rules)
    unfired = [rule for rule in rules if rule not in tally.rules_fired]
    apart = setup.rules_not_in_play() if isinstance(setup, Selective) else set()
    return [rule for rule in unfired if rule not in apart], [rule for rule in unfired if rule in apart]
