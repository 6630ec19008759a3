"""The left page: the chapter's rules, or those that a search found, and what the marks mean."""

from pygame import FRect

from game.rules import rulebook
from game.rules.rulebook import Mark, Rule
from game.rules.searching import NOTHING_FOUND, Found
from game.rules.tables import tables_in
from game.ui.kit import palette, prose, text
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.rulebook import inks, layout
from game.ui.rulebook.browsing import Place

HEAD_HEIGHT, KEY_HEIGHT = 92, 84
ROW_HEIGHT, FOUND_ROW_HEIGHT = 33, 64
LETTERS_BEFORE = 16  # of an excerpt, before the word that was found
HEADING, NAME = Style(23, palette.INK, "serif"), Style(16, palette.INK, "serif")
EXCERPT = Style(12, palette.QUIET_INK)
CHOSEN = Plate(palette.RED_INK, radius=5, foot="#872720")
FOUND_ON_CHOSEN = Plate(palette.INK, radius=3, opacity=0.55)


class Contents(ScrollingWidget[Place]):
    """Its spots are "pick:ID"."""

    def paint(self, pen: Pen, values: Place) -> FRect:
        page = layout.left_page()
        inner = FRect(page.x + 18, page.y, page.width - 50, page.height)
        _paint_head(pen, inner.inflate(-20, 0), values)
        _paint_key(pen, inner.move_to(y=inner.bottom - KEY_HEIGHT))
        area = inner.move_to(y=inner.y + HEAD_HEIGHT + 6, height=inner.height - HEAD_HEIGHT - KEY_HEIGHT - 12)
        rules, sheet = values.listed, pen.sheet()
        pitch = FOUND_ROW_HEIGHT if values.query else ROW_HEIGHT
        top = rules.index(values.rule) * pitch if rules else 0
        self.settle(area, len(rules) * pitch, (top, top + pitch))
        for number, rule in enumerate(rules):
            if -pitch < number * pitch - self.scroll.offset < area.height:
                _paint_row(sheet, FRect(area.x, number * pitch, area.width, pitch - 2), rule, values)
        self.scroll.show(pen, sheet, area, len(rules) * pitch, palette.QUIET_INK)
        return page


def _paint_head(pen: Pen, inner: FRect, place: Place) -> None:
    chapter, count = place.chapter, len(place.listed)
    over = f"Chapter {rulebook.chapters_of(chapter.ruleset).index(chapter) + 1}"
    title = chapter.title
    if place.query:
        over, title = "Search", f"{count or 'No'} rule{'s' * (count != 1)} found"
    pen.text(over.upper(), (inner.x, inner.y + 30), inks.RUBRIC)
    pen.text(title, (inner.x, inner.y + 62), text.fitted(title, HEADING, inner.width), room=inner.width)
    pen.rule((inner.x - 10, inner.y + HEAD_HEIGHT), inner.width + 20, palette.PAPER_LINE)


def _paint_key(pen: Pen, area: FRect) -> None:
    pen.rule(area.topleft, area.width, palette.PAPER_LINE)
    for place, mark in enumerate(Mark):
        left, middle = area.x + 4, area.y + 18 + place * 21
        inks.paint_mark(pen, mark, (left, middle), in_full=False)
        name = Style(12, inks.MARK_INKS[mark], "bold")
        pen.text(mark, (left + 22, middle), name)
        pen.text(inks.MEANINGS[mark], (left + 72, middle), inks.ASIDE._replace(size=13))


def _paint_row(pen: Pen, row: FRect, rule: Rule, place: Place) -> None:
    is_chosen, is_hovered = rule is place.rule, pen.spot(f"pick:{rule.id}", row)
    if is_chosen or is_hovered:
        pen.plate(row, CHOSEN if is_chosen else inks.POINTED)
    right = row.right - 4
    for mark in reversed([mark for mark in Mark if mark in dict(rule.marks)]):
        right -= 20
        inks.paint_mark(pen, mark, (right, row.y + 15), in_full=False)
    lines = [(rule.title, NAME, right - row.x - 14, place.found)]
    if place.query:
        lines.append((_whereabouts(rule), Style(11, palette.RED_INK, "bold"), row.width - 20, NOTHING_FOUND))
        lines.append((_excerpt(rule, place.found, row.width - 22), EXCERPT, row.width - 20, place.found))
    for number, (words, usual, room, found) in enumerate(lines):
        style = text.fitted(words, usual, room, text.SMALLEST)
        runs = inks.inked(words, style.coloured(inks.ON_INK) if is_chosen else style, found)
        if is_chosen:
            runs = [run._replace(highlight=run.highlight and FOUND_ON_CHOSEN) for run in runs]
        prose.write_line(pen, runs, (row.x + 10, row.y + 15 + number * 17.5))


def _whereabouts(rule: Rule) -> str:
    chapter = rulebook.chapter_of(rule.id)
    return f"{text.plain(chapter.ruleset)} · {chapter.title}"


def _excerpt(rule: Rule, found: Found, room: float) -> str:
    """Whole words, from just before the first that was found. Its id, if only its headings were found."""
    tables = [line for table in tables_in(rule) for line in table.lines] if found.stems else []
    for written in (rule.text, *tables, *rule.marked_notes):
        passage = " ".join(written.replace("`", "").replace(" | ", " ").split())
        if spans := found.spans(passage):
            start = passage.rfind(" ", 0, max(0, spans[0][0] - LETTERS_BEFORE)) + 1
            return f"“{text.wrapped(passage[start:], EXCERPT, room - text.width('“”', EXCERPT))[0]}”"
    return rule.id
