"""The odds of each way in which a lesson can end: its orders are followed with every outcome of the dice."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.engine.dice import SCATTER, Dice, Faces, SeededDice
from game.engine.journal import Rolled, worded
from game.engine.readings import Account, Reading
from game.engine.requests import Choose, Roll
from game.rules.common.words import listed
from game.scenarios.lessons.branching import Branch, PromptBook
from game.scenarios.lessons.tally import Path, Tally
from game.scenarios.lessons.telling import Performance

MOST_PATHS = 1500  # beyond so many ways for the dice to fall, they are sampled
LARGEST_POOL = 6**5  # throws
FIRST_SAMPLES, SAMPLES = 40, 1000
MOST_ANSWERS = 40_000  # for each of the two methods, which a long lesson reaches first
NO_CHANGE = "No harm"


class Ending(NamedTuple):
    """Those that leave everyone as they were are told apart by their last `test`."""

    facts: tuple[str, ...]
    test: str = ""


def changes(before: Mapping[str, Sequence[str]], after: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """What is new of each, from a stager's `conditions`: "is stunned and on foot".

    If nothing that was said of one still holds, it has come or gone, and the first thing is enough.
    """
    found = {}
    for name, now in after.items():
        was = before.get(name, ())
        if news := [each for each in dict.fromkeys(now) if each not in was]:
            found[name] = news[0] if was and set(was).isdisjoint(now) else _joined(news)
    return found


class Endings:
    """Work is done a little at a time, by `work`, so that a window can go on being drawn.

    A few samples give a rough `tally` at once. Then the odds are counted, and the rest is sampled.
    The `given` rolls are the first of some performance, and stand as they fell.
    """

    def __init__(self, book: PromptBook, given: Sequence[Rolled] = ()) -> None:
        self.given = given
        self.tally = Tally[Ending]({}, [Path()])
        self.examples: dict[Ending, list[Rolled]] = {}  # dice that lead to each
        self.is_done = False
        self._book = book
        self._at_start = book.ruleset.stager.conditions(book.written.start)
        self._answers = 0
        self._work = self._reckon()

    def work(self) -> None:
        """Gives the rules one answer."""
        self.is_done = next(self._work, True) is True

    def ending_of(self, performance: Performance) -> Ending:
        if news := changes(self._at_start, self._book.ruleset.stager.conditions(performance.end)):
            return Ending(tuple(_facts(news)))
        for last in [each for each in performance.rolls if _verdict(each.account)][-1:]:
            roll, name = last.roll, performance.name
            test = worded("{who}, " * (roll.who is not None) + roll.purpose, roll.who, roll.whom, name)
            return Ending((f"{NO_CHANGE}: {_verdict(last.account).lower()}",), test)
        return Ending((NO_CHANGE,))

    def _reckon(self) -> Iterator[None]:
        dice, first = SeededDice(0), min(SAMPLES, FIRST_SAMPLES)
        yield from self._sample(self.tally, dice, first)
        if counted := (yield from self._enumerate()):
            yield from self._sample(counted, dice, first)
            self.tally = counted
        yield from self._sample(self.tally, dice, SAMPLES)

    def _enumerate(self) -> Generator[None, None, Tally[Ending] | None]:
        """A game cannot be copied, so each path is played from the start. None if there are too many.

        A path is left uncounted at a scatter die, which alone would split it 360 ways.
        """
        totals: dict[Ending, Fraction] = {}
        unexplored, scattered = [Path()], []
        paths, self._answers = 1, 0
        while unexplored:
            thrown, chance = unexplored.pop()
            branch, count, spread = (yield from self._begin()), 0, 1
            while (roll := (yield from self._next_roll(branch))) and roll.dice != SCATTER:
                if count == len(thrown):
                    if _throws(roll.dice) > LARGEST_POOL:
                        return None
                    (faces, share), *others = _outcomes(roll.dice, roll.reading, roll.bonus)
                    unexplored += [Path((*thrown, other), chance * its) for other, its in others]
                    thrown, chance, paths = (*thrown, faces), chance * share, paths + len(others)
                spread *= _numbers_from(roll)
                if max(paths, spread) > MOST_PATHS or self._answers > MOST_ANSWERS:
                    return None
                branch.game.roll(thrown[count])
                branch.go_on()
                count += 1
            if roll:
                scattered.append(Path(thrown, chance))
            else:
                ending = self._finish(branch)
                totals[ending] = totals.get(ending, 0) + chance
        return Tally(totals, scattered)

    def _sample(self, tally: Tally[Ending], dice: SeededDice, most: int) -> Iterator[None]:
        self._answers = 0
        while tally.uncounted and tally.samples < most and self._answers < MOST_ANSWERS:
            branch, thrown = (yield from self._begin()), iter(tally.next_to_sample().thrown)
            while roll := (yield from self._next_roll(branch)):
                branch.game.roll(next(thrown, ()) or dice.throw(roll.dice))
                branch.go_on()
            tally.sampled[self._finish(branch)] += 1

    def _begin(self) -> Generator[None, None, Branch]:
        branch = Branch(self._book)
        for rolled in self.given:
            yield from self._next_roll(branch)
            branch.game.roll(rolled.faces, rolled.by_hand)
            branch.go_on()
        return branch

    def _finish(self, branch: Branch) -> Ending:
        performance = branch.performance()
        ending = self.ending_of(performance)
        self.examples.setdefault(ending, performance.rolls)
        return ending

    def _next_roll(self, branch: Branch) -> Generator[None, None, Roll | None]:
        while True:
            self._answers += 1
            yield
            if not isinstance(branch.request, Choose):
                return branch.request
            branch.decide()
            branch.go_on()


def results_of(roll: Roll) -> dict[str, tuple[Faces, Fraction]]:
    """Each thing that one roll can come to, with a throw that gives it and its exact chance.

    There are none for dice that only give a number, or for a pool that is too large to count.
    """
    results: dict[str, tuple[Faces, Fraction]] = {}
    if _throws(roll.dice) <= LARGEST_POOL:
        for faces, share in _outcomes(roll.dice, roll.reading, roll.bonus):
            if verdict := _verdict(roll.reading.account(faces, roll.bonus)):
                first, chance = results.get(verdict, (faces, Fraction(0)))
                results[verdict] = first, chance + share
    return results


def _numbers_from(roll: Roll) -> int:
    """How many distances or other numbers it can give, or 1 if it has a verdict.

    Each leads on to much the same rolls, so their product along one path says early that there are too many.
    """
    outcomes = _outcomes(roll.dice, roll.reading, roll.bonus)
    return 1 if _verdict(roll.reading.account(outcomes[0][0], roll.bonus)) else len(outcomes)


def _throws(dice: Dice) -> int:
    return int(dice.sides**dice.count)


@lru_cache(maxsize=256)
def _outcomes(dice: Dice, reading: Reading, bonus: int) -> list[tuple[Faces, Fraction]]:
    """One throw for each thing that the rule can make of the dice, with the chance of that thing."""
    alike: dict[object, list[Faces]] = {}
    for faces in product(dice.faces, repeat=dice.count):
        outcome = reading.read(faces, bonus), _verdict(reading.account(faces, bonus))
        alike.setdefault(outcome, []).append(faces)
    return [(throws[0], Fraction(len(throws), _throws(dice))) for throws in alike.values()]


def _verdict(account: Account) -> str:
    """Nothing for dice that only give a number."""
    return "" if account.passed is None and account.lit_row is None else account.result


def _facts(news: Mapping[str, str]) -> Iterator[str]:
    """Those who have come to the same state are named together: "Jost and Biscuit are out of action"."""
    alike: dict[tuple[str, str], list[str]] = {}
    for name, words in news.items():
        is_one_state = words.startswith("is ") and " and " not in words
        alike.setdefault((words, "" if is_one_state else name), []).append(name)
    for (words, _), names in alike.items():
        yield f"{listed(names)} {words.replace('is', 'are', 1) if names[1:] else words}"


def _joined(phrases: Sequence[str]) -> str:
    """A verb that they share is said once."""
    verbs = ["", *(phrase.split()[0] for phrase in phrases)]
    return listed([phrase.removeprefix(f"{verb} ") for verb, phrase in zip(verbs, phrases, strict=False)])
