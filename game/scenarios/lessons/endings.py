"""The odds of each way in which a lesson can end: its orders are followed with every outcome of the dice."""

from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product

from game.engine.dice import Dice, Faces, SeededDice
from game.engine.journal import Rolled, worded
from game.engine.readings import Account, Reading
from game.engine.requests import Choose, Roll
from game.scenarios.lessons.branching import Branch, PromptBook
from game.scenarios.lessons.telling import Performance

MOST_PATHS = 1500  # beyond so many ways for the dice to fall, they are sampled
LARGEST_POOL = 6**5  # throws
FIRST_SAMPLES, SAMPLES = 40, 1000
MOST_ANSWERS = 40_000  # for each of the two methods, which a long lesson reaches first
NO_CHANGE = "No harm is done"

Path = tuple[tuple[Faces, ...], Fraction]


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

    A few `samples` give rough `chances` at once. Then come the exact odds, or if those take too long, more.
    The `given` rolls are the first of some performance, and stand as they fell.
    """

    def __init__(self, book: PromptBook, given: Sequence[Rolled] = ()) -> None:
        self.given = given
        self.chances: dict[str, Fraction] = {}
        self.examples: dict[str, list[Rolled]] = {}  # dice that lead to each
        self.samples = 0
        self.is_done = False
        self._book = book
        self._at_start = book.ruleset.stager.conditions(book.written.start)
        self._answers = 0
        self._work = self._reckon()

    def work(self) -> None:
        """Gives the rules one answer."""
        self.is_done = next(self._work, True) is True

    def words_for(self, performance: Performance) -> str:
        """Endings that leave everyone as they were are told apart by their last test."""
        news = changes(self._at_start, self._book.ruleset.stager.conditions(performance.end))
        if news:
            return "; ".join(f"{name} {words}" for name, words in news.items())
        for last in [each for each in performance.rolls if _verdict(each.account)][-1:]:
            roll, name = last.roll, performance.name
            test = worded("{who}, " * (roll.who is not None) + roll.purpose, roll.who, roll.whom, name)
            return f"{NO_CHANGE} ({test}: {_verdict(last.account).lower()})"
        return NO_CHANGE

    def _reckon(self) -> Iterator[None]:
        dice, counts = SeededDice(0), Counter[str]()
        yield from self._sample(dice, counts, min(SAMPLES, FIRST_SAMPLES))
        if not (yield from self._enumerate()):
            yield from self._sample(dice, counts, SAMPLES)

    def _enumerate(self) -> Generator[None, None, bool]:
        """A game cannot be copied, so each path is played from the start. False if there are too many."""
        totals: dict[str, Fraction] = {}
        unexplored: list[Path] = [((), Fraction(1))]
        paths, self._answers = 1, 0
        while unexplored:
            thrown, chance = unexplored.pop()
            branch, count, spread = (yield from self._begin()), 0, 1
            while roll := (yield from self._next_roll(branch)):
                if count == len(thrown):
                    if _throws(roll.dice) > LARGEST_POOL:
                        return False
                    (faces, share), *others = _outcomes(roll.dice, roll.reading, roll.bonus)
                    unexplored += [((*thrown, other), chance * its) for other, its in others]
                    thrown, chance, paths = (*thrown, faces), chance * share, paths + len(others)
                spread *= _numbers_from(roll)
                if max(paths, spread) > MOST_PATHS or self._answers > MOST_ANSWERS:
                    return False
                branch.game.roll(thrown[count])
                branch.go_on()
                count += 1
            ending = self._ending_of(branch)
            totals[ending] = totals.get(ending, 0) + chance
        self.chances, self.samples = totals, 0
        return True

    def _sample(self, dice: SeededDice, counts: Counter[str], most: int) -> Iterator[None]:
        self._answers = 0
        while self.samples < most and self._answers < MOST_ANSWERS:
            branch = yield from self._begin()
            while roll := (yield from self._next_roll(branch)):
                branch.game.roll(dice.throw(roll.dice))
                branch.go_on()
            counts[self._ending_of(branch)] += 1
            self.samples += 1
            self.chances = {ending: Fraction(count, self.samples) for ending, count in counts.items()}

    def _begin(self) -> Generator[None, None, Branch]:
        branch = Branch(self._book)
        for rolled in self.given:
            yield from self._next_roll(branch)
            branch.game.roll(rolled.faces, rolled.by_hand)
            branch.go_on()
        return branch

    def _ending_of(self, branch: Branch) -> str:
        performance = branch.performance()
        ending = self.words_for(performance)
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
    """How many headings or distances it can give, or 1 if it has a verdict.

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


def _joined(phrases: Sequence[str]) -> str:
    """A verb that they share is said once."""
    verbs = ["", *(phrase.split()[0] for phrase in phrases)]
    *first, last = (phrase.removeprefix(f"{verb} ") for verb, phrase in zip(verbs, phrases, strict=False))
    return f"{', '.join(first)} and {last}" if first else last
