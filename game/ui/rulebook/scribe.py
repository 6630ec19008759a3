"""Writes the parts of an entry down a sheet: its words, tables, marked notes and related rules."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace
from pygame import FRect

from game.rules import references
from game.rules.references import Mention
from game.rules.rulebook import Mark, Rule
from game.rules.searching import NOTHING_FOUND, Found
from game.rules.tables import Table, tables_in
from game.ui.kit import palette, prose, text
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.prose import Run
from game.ui.kit.text import Style
from game.ui.rulebook import inks
from game.ui.rulebook.ruled import RuledTable

LIST_ITEM = re.compile(r"(\d+\.|•) ")
LABEL = re.compile(r"[A-Z][\w' -]{2,24}:(?= )")  # as a skill's name is, before what it does
FEWEST_LABELS = 3
LEADING = 1.45
INDENT = 28
CHIP_HEIGHT = 28


class Scribe:
    """`size` is that of the entry's own words. Unless `with_links`, nothing on the sheet can be clicked."""

    def __init__(
        self,
        sheet: Pen,
        rule: Rule,
        width: float,
        size: float,
        found: Found = NOTHING_FOUND,
        with_links: bool = True,
    ) -> None:
        self.sheet = sheet
        self.height = 0.0
        self.first_find: float | None = None  # how far down the sheet it is
        self._rule, self._width, self._found, self._with_links = rule, width, found, with_links
        self._style = Style(size, palette.INK, "book")
        self._linked: set[str] = set()

    def write(self) -> list[float]:
        """Returns the heights at which its words, each table and each kind of note end."""
        self._words()
        ends = [self.height]
        for table in tables_in(self._rule):
            self._table(table)
            ends.append(self.height)
        for mark in Mark:
            self._notes(mark)
            ends.append(self.height)
        return ends

    def related(self, focus: str) -> None:
        """`focus` is the id of the one that Enter would open."""
        if not (rules := references.related(self._rule)):
            return
        taken = self.sheet.text("SEE ALSO", (0, self.height + 18), inks.RUBRIC) + 8
        self.sheet.rule((taken, self.height + 18), self._width - taken, palette.PAPER_LINE)
        chip = FRect(-7, self.height + 34, 0, CHIP_HEIGHT)
        for rule in rules:
            style = Style(14, palette.RED_INK, "book-bold")
            chip = chip.move_to(x=chip.right + 7, width=round(text.width(rule.title, style)) + 24)
            if chip.right > self._width:
                chip = chip.move_to(x=0, y=chip.bottom + 7)
            is_lit = self.sheet.spot(inks.link_to(rule.id), chip) or rule.id == focus
            self.sheet.plate(
                chip, Plate(palette.RED_INK if is_lit else palette.PAPER_SHADE, inks.LINK_LINE, 14)
            )
            self.sheet.text(rule.title, chip.center, style.coloured(inks.ON_INK) if is_lit else style, CENTRE)
        self.height = chip.bottom + 6

    def _words(self) -> None:
        paragraphs, style = self._rule.text.split("\n"), self._style
        has_labels = sum(bool(LABEL.match(one)) for one in paragraphs) >= FEWEST_LABELS
        for paragraph in paragraphs:
            if item := LIST_ITEM.match(paragraph):
                at = INDENT - 8, self.height + style.size * LEADING / 2
                self.sheet.text(item[1], at, Style(style.size, palette.RED_INK, "serif"), RIGHT)
                paragraph = paragraph[item.end() :]
            label = found[0] if has_labels and (found := LABEL.match(paragraph)) else ""
            runs = inks.inked(label, style._replace(face="serif"), self._found)
            self._paragraph(runs + self._inked(paragraph.removeprefix(label), style), INDENT if item else 0)
            self.height += style.size * (0.2 if item else 0.5)

    def _table(self, table: Table) -> None:
        self.height += 6
        self._paragraph(inks.inked(table.title.upper(), inks.RUBRIC, self._found))
        links = tuple(rule if self._with_links and rule != self._rule.id else "" for rule in table.links)
        ruled = RuledTable(
            replace(table, links=links), self._width, self._style.size - 3, self._found, self._mentions
        )
        self.height = ruled.paint(self.sheet, self.height + 4) + 4
        if self.first_find is None:
            self.first_find = ruled.first_find
        if table.note:
            self._paragraph(self._inked(table.note, inks.ASIDE))
        self.height += 10

    def _notes(self, mark: Mark) -> None:
        if not (notes := [note for kind, note in self._rule.marks if kind is mark]):
            return
        top, style = self.height + 8, self._style._replace(size=self._style.size - 1.5)
        left = 14 + inks.paint_mark(self.sheet, mark, (14, top + 10)) + 9
        self.sheet.text(inks.MEANINGS[mark], (left, top + 10), inks.ASIDE, room=self._width - left)
        self.height = top + 19
        for note in notes:
            self.height += 6
            parts = enumerate(note.split("`"))  # every other part is the name or a value of an option
            named = style._replace(face="book-bold", colour=inks.MARK_INKS[mark])
            runs = [
                inks.inked(part, named, self._found) if n % 2 else self._inked(part, style)
                for n, part in parts
            ]
            self._paragraph([run for part in runs for run in part], 14)
        self.sheet.plate(
            FRect(0, top, 3, self.height - top), Plate(inks.MARK_INKS[mark], radius=0, opacity=0.6)
        )
        self.height += 10

    def _paragraph(self, runs: Sequence[Run], indent: float = 0) -> None:
        if self.first_find is None and any(run.highlight for run in runs):
            self.first_find = self.height
        pitch = round(runs[0].style.size * LEADING)
        self.height += prose.write(self.sheet, runs, (indent, self.height), self._width - indent, pitch)

    def _inked(self, words: str, style: Style) -> list[Run]:
        return inks.inked(words, style, self._found, self._new_mentions(words))

    def _mentions(self, words: str) -> Iterable[Mention]:
        return references.mentions(words, self._rule) if self._with_links else ()

    def _new_mentions(self, words: str) -> Iterator[Mention]:
        """Each rule is linked once, so that the page is not all red."""
        for mention in self._mentions(words):
            if mention.rule not in self._linked:
                self._linked.add(mention.rule)
                yield mention
