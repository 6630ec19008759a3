"""The eve of a battle: the ground, the two warbands, and the ways to fight it."""

from pygame import FRect

from game.campaign.fixtures import Bulletin
from game.rules.campaign.fielding import fielded
from game.rules.campaign.season import Season
from game.rules.common.words import listed
from game.rules.skirmish.roster import rating
from game.ui import keys
from game.ui.campaign import grounds
from game.ui.campaign.cards import PADDING, paint_ground, underdog_note
from game.ui.campaign.figures import colour_of, paint_parade, pennant
from game.ui.campaign.umpiring import table_side
from game.ui.kit import palette, plates, text
from game.ui.kit.choices import HEIGHT, Choice, paint_choice
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style

KEYS = keys.group("camp")
GROUND_SHARE, VERSUS, MIDDLE_WIDTH = 0.4, 46, 240
SUMMARY = Style(15, palette.SOFT)
FIGHT = Choice("fight", "weapons", "Fight it", "You give the orders.", KEYS.binding("fight"))
WATCH = Choice("watch", "show", "Watch it", "The AI leads your warband.", KEYS.binding("watch"))
SETTLE = Choice("settle", "auto", "Settle it", "The AI fights it, unseen.", KEYS.binding("settle"))
RESUME = FIGHT._replace(name="Back to the battle", about="It goes on from where it was left.")
FINISH = SETTLE._replace(about="The AI fights the rest of it, unseen.")


def ways_to_fight(is_begun: bool) -> tuple[Choice, ...]:
    return (RESUME, FINISH) if is_begun else (FIGHT, WATCH, SETTLE)


def paint_eve(
    pen: Pen, area: FRect, season: Season, ways: tuple[Choice, ...], meanwhile: str, bulletin: Bulletin | None
) -> None:
    """With no `ways`, it says what is happening `meanwhile`."""
    inner, battle = area.inflate(-2 * PADDING, -2 * PADDING), season.battle
    ground = inner.move_to(width=round(inner.width * 0.56), height=round(inner.height * GROUND_SHARE))
    pen.panel(area)
    paint_ground(pen, ground, battle.scenario)
    room = inner.right - ground.right - 24
    pen.paragraph(grounds.summary_of(battle.scenario), (ground.right + 18, ground.y + 4), SUMMARY, room, 9)
    ratings = [rating(fielded(season, side)) for side in battle.sides]
    if ways:
        note, style = underdog_note(*ratings)
        pen.text(note, (ground.right + 18, ground.bottom - 14), style._replace(size=14), room=room)
    foot = inner.move_to(height=HEIGHT).move_to(bottom=inner.bottom)
    host = FRect(inner.x, ground.bottom + 8, (inner.width - VERSUS) / 2, foot.top - ground.bottom - 20)
    for place, side in enumerate(battle.sides):
        _paint_host(pen, host.move(place * (host.width + VERSUS), 0), season, side, ratings[place])
    pen.picture(icon("weapons", 28, palette.BRASS), (inner.centerx, host.centery + 10))
    pen.text(meanwhile, foot.center, Style(20, palette.BRASS, "book-italic"), CENTRE, foot.width)
    if bulletin:
        _paint_strengths(pen, foot, season, bulletin)
    for place, way in enumerate(ways):
        pitch = (foot.width + 8) / len(ways)
        paint_choice(pen, way, (foot.x + place * pitch, foot.y), pitch - 8)


def _paint_strengths(pen: Pen, foot: FRect, season: Season, bulletin: Bulletin) -> None:
    """How much of each side is left, under its parade."""
    gauge = FRect(0, 0, (foot.width - MIDDLE_WIDTH) / 2, 12).move_to(midleft=foot.move(0, 8).midleft)
    for side, left in zip(season.battle.sides, bulletin.strengths, strict=True):
        pen.text(f"{left:.0%} still in the fight", (gauge.centerx, gauge.y - 13), text.NOTE, CENTRE)
        pen.plate(gauge, plates.WELL)
        if left:
            filled = gauge.move_to(width=gauge.width * left)
            pen.plate(filled, Plate(colour_of(season.companies[side]), palette.TRIM))
        gauge = gauge.move_to(right=foot.right)


def _paint_host(pen: Pen, area: FRect, season: Season, side: int, rated: int) -> None:
    company, people = season.companies[side], season.serving(side)
    present = [each for each in people if each.id in season.battle.fielded]
    taken = pen.text(f"{len(present)} strong, rating {rated}", (area.right, area.y + 20), text.NOTE, RIGHT)
    pen.picture(pennant(colour_of(company), 22), (area.x + 9, area.y + 19))
    style = Style(21, palette.SIDE_TEXT[table_side(side)], "serif")
    room = area.width - taken - 32
    pen.text(company.name, (area.x + 24, area.y + 18), text.fitted(company.name, style, room), room=room)
    paint_parade(pen, FRect(area.x, area.y + 38, area.width, area.height - 58), season, present)
    absent = [each.name for each in people if each not in present]
    if absent and season.battle.report is None:  # afterwards they may be new recruits
        style = text.NOTE.coloured(palette.BAD)
        pen.text(f"Without {listed(absent)}", (area.x, area.bottom - 6), style, room=area.width)
