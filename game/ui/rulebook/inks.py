"""How the pages are lettered: marks, links, and the words that a search found."""

from collections.abc import Iterable
from itertools import pairwise

from pygame import FRect

from game.rules.references import Mention
from game.rules.rulebook import Mark
from game.rules.searching import Found
from game.ui.kit import palette, prose, text
from game.ui.kit.pen import CENTRE, Pen, Point
from game.ui.kit.plates import Plate
from game.ui.kit.prose import Run
from game.ui.kit.text import Style

ON_INK = "#fff6e0"
LINK_LINE = "#cf9c82"
MARK_INKS = {Mark.RULING: "#2b4f7c", Mark.HOUSE: palette.GREEN_INK, Mark.OPTION: "#7a4a12"}
MEANINGS = {
    Mark.RULING: "Our reading, where the source is silent",
    Mark.HOUSE: "Our own rule, in place of a missing one",
    Mark.OPTION: "A variant, chosen for each battle",
}
RUBRIC = Style(12, palette.RED_INK, "bold", tracking=1)
ASIDE = Style(14, palette.QUIET_INK, "book-italic")
POINTED = Plate(palette.PAPER_LINE, radius=4, opacity=0.5)


def link_to(rule: str) -> str:
    return f"rule:{rule}"


def inked(words: str, style: Style, found: Found, links: Iterable[Mention] = ()) -> list[Run]:
    links, finds = list(links), found.spans(words)
    spans = [*finds, *((link.start, link.end) for link in links)]
    cuts = sorted({0, len(words), *(cut for span in spans for cut in span)})
    runs = []
    for start, end in pairwise(cuts):
        is_found = any(first <= start < last for first, last in finds)
        run = Run(words[start:end], style, highlight=prose.HIGHLIGHT if is_found else None)
        if rule := next((link.rule for link in links if link.start <= start < link.end), ""):
            run = run._replace(style=style.coloured(palette.RED_INK), link=link_to(rule), underline=LINK_LINE)
        runs.append(run)
    return runs


def paint_mark(pen: Pen, mark: Mark, at: Point, in_full: bool = True) -> float:
    """A pill with its name, or a disc with its initial. Returns its width."""
    words, style = mark.upper() if in_full else mark[0], Style(10.5, ON_INK, "bold", 0.8)
    area = FRect(at[0], at[1] - 8.5, round(text.width(words, style)) + 16 if in_full else 17, 17)
    pen.plate(area, Plate(MARK_INKS[mark], radius=9))
    pen.text(words, area.center, style, CENTRE)
    return area.width
