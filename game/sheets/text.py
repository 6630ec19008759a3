"""A sheet as plain text, for a terminal."""

from collections.abc import Iterator
from textwrap import wrap

from game.rules.common.profile import HEADINGS
from game.sheets.sheet import Card, Facts, Sheet, Track

WIDTH = 80
LABELS = 20  # the width of a card's first column


def as_text(sheet: Sheet) -> str:
    return "\n".join(_harmless(line).rstrip() for line in _lines(sheet))


def _lines(sheet: Sheet) -> Iterator[str]:
    yield f"{sheet.name} ({sheet.byline})"
    yield from wrap(sheet.summary, WIDTH)
    yield ""
    yield from _labelled(sheet.figures | sheet.facts)
    for heading, cards in sheet.sections.items():
        yield from _heading(heading)
        for card in cards:
            yield from _card(card)
    if sheet.briefs:
        yield from _heading("Skills and traits")
        for name, brief in sheet.briefs.items():
            yield from wrap(f"{name}: {brief}", WIDTH, initial_indent="  ", subsequent_indent="    ")


def _heading(words: str) -> Iterator[str]:
    yield ""
    yield f"{words.upper()} ".ljust(WIDTH, "-")


def _card(card: Card) -> Iterator[str]:
    yield ""
    yield f"{card.name}: {card.title}" + f" ({card.absence})" * bool(card.absence)
    for who, values, save in (("", HEADINGS, "Save"), *card.profiles):
        yield f"  {who:<{LABELS}}{' '.join(f'{value:<2}' for value in values)}  {save}"
    weapons = {
        each.name: "; ".join(filter(None, (f"S{each.strength}", each.range, each.special)))
        for each in card.weapons
    }
    members = {"Members": ", ".join(card.members)} if card.members else {}
    yield from _labelled(weapons | members | card.facts | _experience(card.track))


def _experience(track: Track | None) -> Facts:
    if track is None:
        return {}
    due = f", and an advance at {track.next_advance}" if track.next_advance else ""
    return {"Experience": f"{track.experience}{due}"}


def _labelled(facts: Facts) -> Iterator[str]:
    for label, words in facts.items():
        first = f"  {label:<{LABELS - 1}} "
        yield from wrap(words, WIDTH, initial_indent=first, subsequent_indent=" " * (LABELS + 2))


def _harmless(line: str) -> str:
    """A name must not be able to move the cursor."""
    return "".join(each if each.isprintable() else " " for each in line)
