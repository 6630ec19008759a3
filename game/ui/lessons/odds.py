"""Answers "how likely is that?" for a lesson: of its endings, or of each die of a step."""

import time
from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.engine.dice import Faces
from game.engine.journal import Rolled
from game.scenarios.lessons.branching import PromptBook
from game.scenarios.lessons.endings import Endings, results_of
from game.scenarios.lessons.telling import Performance
from game.ui.exhibit.tray import Chip
from game.ui.kit import layout, text
from game.ui.lessons.odds_panel import WIDTH, OddsPanel, Question, Reckoning, Row

WORK_A_FRAME = 0.012  # seconds
FEWEST_SAMPLES = 20  # that are worth showing, and the step by which the list is brought up to date
MOST_ROWS = 30
ENDING = "ending "


class Odds:
    """Its panel's clicks are for `ask`, `rolls_for` and `throws`."""

    def __init__(self, book: PromptBook) -> None:
        self.panel = OddsPanel()
        self.is_open = False
        self.question = Question.START
        self.endings = self._from_start = Endings(book)
        self.throws: dict[str, tuple[Rolled, Faces]] = {}  # a roll of the step, and other faces for it
        self._book = book
        self._as_written = self.endings.words_for(book.written)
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
        now = id(shown), step, self.question, self.endings.is_done, self.endings.samples // FEWEST_SAMPLES
        if self._listed_for != now:
            self._listed_for = now
            self.panel.values = self._of_dice(chips) if is_of_dice else self._of_endings(shown)

    def rolls_for(self, key: str) -> Sequence[Rolled] | None:
        """Dice that lead to the ending that was clicked."""
        return self.endings.examples.get(key.removeprefix(ENDING)) if key.startswith(ENDING) else None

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
            yield Row(key, words, chance, is_shown=is_shown, heading=heading)
            heading = ""

    def _of_endings(self, performance: Performance) -> Reckoning:
        endings, shown = self.endings, self.endings.words_for(performance)
        if not endings.is_done and endings.samples < FEWEST_SAMPLES:
            method = f"Following the lesson's orders with every fall of the dice{text.ELLIPSIS}"
            return Reckoning(self.question, (), method)
        chances, is_exact = {shown: Fraction(0)} | endings.chances, not endings.samples
        ranked = sorted(chances, key=lambda words: -chances[words])
        listed = [each for n, each in enumerate(ranked) if n < MOST_ROWS or each in (shown, self._as_written)]
        rows = [
            Row(ENDING + words, words, chances[words], is_exact, words == shown, self._note(words, shown))
            for words in listed
        ]
        if rest := [chances[words] for words in ranked if words not in listed]:
            rows.append(Row("rarer", f"{len(rest)} rarer endings", sum(rest, Fraction(0)), is_exact))
        how = f"Sampled from {endings.samples:,} plays{'' if endings.is_done else ' so far'}"
        method = f"{'Exact' if is_exact else how}, with the lesson's own orders. Click an ending to see it."
        return Reckoning(self.question, tuple(rows), method)

    def _note(self, words: str, shown: str) -> str:
        notes = ["on screen"] * (words == shown) + ["as written"] * (words == self._as_written)
        return ", ".join(notes).upper()
