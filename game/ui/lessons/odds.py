"""Answers "how likely is that?" for a lesson: of its endings, or of each die of a step."""

import time
from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.engine.dice import Faces
from game.engine.journal import Rolled
from game.scenarios.lessons.branching import PromptBook
from game.scenarios.lessons.endings import Ending, Endings, results_of
from game.scenarios.lessons.tally import Tally
from game.scenarios.lessons.telling import Performance
from game.ui.exhibit.tray import Chip
from game.ui.kit import layout, text
from game.ui.lessons.odds_panel import WIDTH, OddsPanel, Question, Reckoning, Row

WORK_A_FRAME = 0.012  # seconds
FEWEST_SAMPLES = 20  # that are worth showing, and the step by which the list is brought up to date
MOST_ROWS = 30


class Odds:
    """Its panel's clicks are for `ask`, `rolls_for` and `throws`."""

    def __init__(self, book: PromptBook) -> None:
        self.panel = OddsPanel()
        self.is_open = False
        self.question = Question.START
        self.endings = self._from_start = Endings(book)
        self.throws: dict[str, tuple[Rolled, Faces]] = {}  # a roll of the step, and other faces for it
        self._book = book
        self._as_written = self.endings.ending_of(book.written)
        self._listed_for: object = None

    @property
    def width(self) -> float:
        return WIDTH + layout.MARGIN if self.is_open else 0

    def toggle(self) -> None:
        self.is_open, self.panel.values, self._listed_for = not self.is_open, None, None

    def ask(self, question: Question) -> None:
        self.question, self.panel.scroll.offset = question, 0

    def update(self, shown: Performance, step: int, chips: Sequence[Chip]) -> None:
        """While it is open. `chips` are the rolls of the step."""
        is_of_dice = self.question is Question.DICE
        if not is_of_dice:
            self._reckon(shown.rolls_before(step) if self.question is Question.STEP else [])
        progress = self.endings.is_done, self.endings.tally.samples // FEWEST_SAMPLES
        now = id(shown), step, self.question, progress
        if self._listed_for != now:
            self._listed_for = now
            self.panel.values = self._of_dice(chips) if is_of_dice else self._of_endings(shown)

    def rolls_for(self, key: str) -> Sequence[Rolled] | None:
        """Dice that lead to the ending that was clicked."""
        return next((rolls for ending, rolls in self.endings.examples.items() if _key(ending) == key), None)

    def _reckon(self, given: Sequence[Rolled]) -> None:
        if list(self.endings.given) != given:
            self.endings = Endings(self._book, given) if given else self._from_start
        until = time.monotonic() + WORK_A_FRAME
        while not self.endings.is_done and time.monotonic() < until:
            self.endings.work()

    def _of_dice(self, chips: Sequence[Chip]) -> Reckoning:
        self.throws = {}
        rows = tuple(row for chip in chips for row in self._results(chip))
        method = "Exact, for each roll of this step. Click a result to see what comes of it."
        return Reckoning(self.question, rows, method if rows else "This step has no test or chart to count.")

    def _results(self, chip: Chip) -> Iterator[Row]:
        heading = chip.title + chip.needs
        for words, (faces, chance) in results_of(chip.rolled.roll).items():
            key, is_shown = f"throw {len(self.throws)}", words == chip.rolled.account.result
            self.throws[key] = chip.rolled, chip.rolled.faces if is_shown else faces
            yield Row(key, (words,), chance, is_shown=is_shown, heading=heading)
            heading = ""

    def _of_endings(self, performance: Performance) -> Reckoning:
        tally, shown = self.endings.tally, self.endings.ending_of(performance)
        if not self.endings.is_done and tally.samples < FEWEST_SAMPLES:
            method = f"Following the lesson's orders with every fall of the dice{text.ELLIPSIS}"
            return Reckoning(self.question, (), method)
        chances = {shown: Fraction(0)} | tally.chances
        ranked = sorted(chances, key=lambda ending: -chances[ending])
        listed = [each for n, each in enumerate(ranked) if n < MOST_ROWS or each in (shown, self._as_written)]
        rows = [self._row(ending, chances[ending], shown) for ending in listed]
        if rest := [chances[ending] for ending in ranked if ending not in listed]:
            words = f"{len(rest)} rarer endings"
            rows.append(Row("rarer", (words,), sum(rest, Fraction(0)), not tally.uncounted))
        method = f"{_method(tally, self.endings.is_done)}. Click an ending to see it."
        return Reckoning(self.question, tuple(rows), method)

    def _row(self, ending: Ending, chance: Fraction, shown: Ending) -> Row:
        is_exact, is_shown = self.endings.tally.is_counted(ending), ending == shown
        notes = ["on screen"] * is_shown + ["as written"] * (ending == self._as_written)
        note = ", ".join(notes).upper()
        return Row(_key(ending), ending.facts, chance, is_exact, is_shown, note, detail=ending.test)


def _key(ending: Ending) -> str:
    return " ".join(("ending", *ending.facts, ending.test)).strip()


def _method(tally: Tally[Ending], is_done: bool) -> str:
    plays = f"{tally.samples:,} plays{'' if is_done else ' so far'}"
    if tally.counted and tally.uncounted:
        return f"Counted up to the scatter die. Those marked ~ are sampled from {plays}"
    return f"{f'Sampled from {plays}' if tally.uncounted else 'Exact'}, with the lesson's own orders"
