"""The games of a batch that are worth watching: a typical one, and the oddest."""

from collections import Counter
from collections.abc import Callable, Iterator
from statistics import median

from msgspec import Struct

from game.lab.findings import winner_of
from game.lab.observing import Result
from game.lab.tally import Tally
from game.lab.verdict import ending_in_words
from game.rules import rulebook
from game.rules.common.words import counted, listed

LEAST_COMEBACK = 0.1


class Notable(Struct, frozen=True):
    """`record` is its file, once that has been saved."""

    kind: str
    title: str
    game: int
    seed: int
    account: str
    record: str = ""


def notable_games(tally: Tally, unit: str) -> list[Notable]:
    """A game is named once. `unit` is what its length is counted in."""
    named: dict[int, Notable] = {}
    for kind, title, number, remark in _candidates(tally) if tally.results else ():
        account = f"{_account(tally, tally.results[number], unit)}{remark}."
        named.setdefault(number, Notable(kind, title, number, tally.batch.seed_of(number), account))
    return list(named.values())


def _candidates(tally: Tally) -> Iterator[tuple[str, str, int, str]]:
    def most(measure: Callable[[Result], float]) -> int:
        return max(sorted(tally.results), key=lambda number: measure(tally.results[number]))

    yield "typical", "A typical game", most(_typicality(list(tally.results.values()))), ""
    yield "shortest", "The shortest", most(lambda result: -result.rounds), ""
    yield "longest", "The longest", most(lambda result: result.rounds), ""
    yield "bloodiest", "The bloodiest", most(lambda result: -sum(result.strengths)), ""
    number = most(lambda result: result.comeback)
    if (comeback := tally.results[number].comeback) >= LEAST_COMEBACK:
        yield "comeback", "The greatest comeback", number, f", after trailing by {comeback:.0%} of a force"
    games, rule = min((games, rule) for rule, games in tally.games_with_rule.items())
    remark = f". It saw “{rulebook.title(rule)}”, which came up in {counted(games, 'game')}"
    yield "rarest-rule", "The rarest rule", tally.first_with_rule[rule], remark


def _typicality(results: list[Result]) -> Callable[[Result], float]:
    """Of those with the commonest outcome, the nearer to the usual length and losses the higher."""
    outcomes = Counter(result.outcome for result in results)
    usual = max(outcomes, key=lambda outcome: (outcomes[outcome], repr(outcome)))
    longest = max(result.rounds for result in results) or 1

    def measures(result: Result) -> tuple[float, ...]:
        return result.rounds / longest, *result.strengths

    alike = [measures(result) for result in results if result.outcome == usual]
    middle = [median(values) for values in zip(*alike, strict=True)]

    def typicality(result: Result) -> float:
        strangeness = sum(abs(own - mid) for own, mid in zip(measures(result), middle, strict=True))
        return -strangeness if result.outcome == usual else -float("inf")

    return typicality


def _account(tally: Tally, result: Result, unit: str) -> str:
    winner, cause = winner_of(result), ending_in_words(result.outcome.cause)
    undecided = "Unfinished" if result.outcome.unfinished else "A draw"
    upshot = undecided if winner is None else f"Victory to {tally.sides[winner]}"
    ending = f"{upshot} ({cause}) in {unit} {result.rounds}"
    if min(result.strengths) == 1:
        return f"{ending}, with no losses"
    losses = [f"{1 - strength:.0%}" for strength in result.strengths]
    if winner is None:
        return f"{ending}, with losses of {listed(losses)}"
    return f"{ending}, for losses of {losses[winner]} against {losses[1 - winner]}"
