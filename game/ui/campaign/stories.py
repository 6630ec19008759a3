"""A warrior's story, on parchment, and the tales that are told when a campaign is over."""

from itertools import groupby

from pygame import FRect

from game.rules.campaign.companies import Person
from game.rules.campaign.season import PLAYER, Season
from game.rules.common.words import counted
from game.ui.campaign.figures import paint_figure
from game.ui.campaign.person import rank_of, state_of
from game.ui.kit import palette, plates, text
from game.ui.kit.ornaments import vignette
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.umpire.workings import QUIET_INK, RUBRIC

PADDING, MARGIN_NOTE = 22, 74
UNWRITTEN = "His battles will write the rest."
NICHE = (104, 128)
STORY, NAME = Style(16, palette.INK, "book"), Style(25, palette.INK, "black")


def paint_story(pen: Pen, area: FRect, season: Season, person: Person, scroll: Scroll) -> None:
    page, sheet = area.inflate(-2 * PADDING, -PADDING), pen.sheet()
    pen.parchment(area)
    pen.text(f"The tale of {person.name}", (page.x, page.y + 24), NAME, room=page.width)
    pen.text(_deeds(season, person), (page.x, page.y + 52), QUIET_INK, room=page.width)
    pen.rule((page.x, page.y + 68), page.width, palette.PAPER_LINE)
    height = _paint_notes(sheet, page.move_to(top=0), person)
    if not (person.gone or season.outcome):
        blank = FRect(page.x, page.y + 76 + height, page.width, page.height - 76 - height)
        vignette(pen, blank, "book", UNWRITTEN)
    scroll.show(
        pen, sheet, FRect(page.x, page.y + 76, page.width, page.height - 76), height, palette.QUIET_INK
    )


def paint_tales(pen: Pen, area: FRect, season: Season, scroll: Scroll) -> None:
    """Of all the player's heroes, the living first."""
    page, sheet, top = area.inflate(-2 * PADDING, -PADDING), pen.sheet(), 10.0
    ours = (each for each in season.people if each.side == PLAYER and season.member(each).warrior.is_hero)
    pen.parchment(area)
    for hero in sorted(ours, key=lambda each: bool(each.gone)):
        niche = FRect((page.x, top), NICHE)
        column = FRect(niche.right + 18, top + 58, page.right - niche.right - 18, 0)
        sheet.plate(niche, plates.NICHES[-1 if hero.gone else PLAYER])
        paint_figure(sheet, niche.inflate(-10, -10), season, hero)
        sheet.text(hero.name, (column.x, top + 14), NAME, room=column.width - 140)
        sheet.text(state_of(hero).upper() if hero.gone else "", (column.right, top + 16), RUBRIC, RIGHT)
        about = f"{rank_of(season, hero)}. {_deeds(season, hero)}"
        sheet.text(about, (column.x, top + 41), QUIET_INK, room=column.width)
        top = max(niche.bottom, _paint_notes(sheet, column, hero)) + 28
        sheet.rule((page.x, top - 15), page.width, palette.PAPER_LINE)
    scroll.show(pen, sheet, page, top - 20, palette.QUIET_INK)


def _deeds(season: Season, person: Person) -> str:
    fought = [each.report for each in season.battles if each.report and person.id in each.fielded]
    won = sum(each.winner == person.side for each in fought)
    felled = sum(fall.by == person.id for each in fought for fall in each.casualties)
    if not fought:
        return "He has yet to fight." * (not person.gone and not season.outcome)
    foes = counted(felled, "foe") if felled else "nobody"
    return f"{counted(len(fought), 'battle')}, {won or 'none'} won; {foes} put out."


def _paint_notes(pen: Pen, column: FRect, person: Person) -> float:
    """Returns where they end."""
    top = column.y
    for round, notes in groupby(person.story, lambda note: note.round):
        pen.text(f"ROUND {round}" if round else "AT FIRST", (column.x, top + 12), RUBRIC._replace(size=10))
        words = " ".join(text.sentence(note.text) for note in notes)
        top += pen.paragraph(words, (column.x + MARGIN_NOTE, top), STORY, column.width - MARGIN_NOTE) + 8
    return top
