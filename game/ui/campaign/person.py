"""A warrior as his battles have left him: his miniature, profile, experience and marks."""

from pygame import FRect

from game.rules.campaign.companies import Person
from game.rules.campaign.season import Season
from game.rules.common.words import counted, counted_up
from game.rules.skirmish.kit import Warrior
from game.rules.skirmish.roster.careers import Stat
from game.rules.skirmish.roster.hiring import Member
from game.sheets.cards import career_of, track_of
from game.ui.campaign.figures import paint_figure
from game.ui.campaign.umpiring import table_side
from game.ui.kit import palette, plates, text
from game.ui.kit.labels import badge
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.text import Style
from game.ui.warband import experience
from game.ui.warband.briefs import skill_name

PADDING, LABEL_WIDTH = 12, 66
FIGURE_STEP, LARGEST_FIGURE = 40, 280  # so that a line more or less does not sculpt him anew
MARK_COLOURS = {"Injuries": palette.BAD, "Boons": palette.GOOD}
NAME = Style(25, face="serif")
STAT_HEADING = Style(11, palette.BRASS, "bold")


def paint_person(pen: Pen, area: FRect, season: Season, person: Person) -> None:
    """A whole panel. The miniature has the room that the words leave."""
    sheet, inner = pen.sheet(), area.inflate(-2 * PADDING, -2 * PADDING)
    height = _paint_details(sheet, inner.x + 2, inner.width - 4, season, person)
    niche = inner.move_to(height=max(2 * FIGURE_STEP, inner.height - height))
    pen.panel(area)
    pen.plate(niche, plates.NICHES[-1 if person.gone else table_side(person.side)])
    tall = min(LARGEST_FIGURE, (niche.height - 8) // FIGURE_STEP * FIGURE_STEP)
    paint_figure(
        pen, FRect(0, 0, min(tall, niche.width - 60), tall).move_to(center=niche.center), season, person
    )
    if state := state_of(person):
        pen.picture(badge(state, colour=palette.BAD), (niche.right - 2, niche.y + 19), RIGHT)
    pen.paste(sheet, (0, niche.bottom), inner)


def state_of(person: Person) -> str:
    if person.gone or person.is_captive:
        return text.sentence(person.gone or "captive")
    return f"Misses {person.misses}" if person.misses else ""


def rank_of(season: Season, person: Person) -> str:
    career, warrior = person.hire.career, season.member(person).warrior
    risen = f"now {'leader' if career.rank == 'leader' else 'a hero'}" if career.rank else ""
    return ", ".join(filter(None, (warrior.title, risen, person.hire.group and f"of {person.hire.group}")))


def _paint_details(pen: Pen, left: float, width: float, season: Season, person: Person) -> float:
    member = season.member(person)
    pen.text(person.name, (left, 24), NAME, room=width)
    style = text.SMALL.coloured(palette.SIDE_TEXT[table_side(person.side)])
    pen.text(rank_of(season, person), (left, 48), style, room=width)
    top = _paint_profile(pen, FRect(left, 62, width, 46), member) + 6
    if track := track_of(member):
        owed = f"{counted(person.owed, 'advance')} to roll" if person.owed else None
        experience.paint_experience(pen, FRect(left, top, width, 0), track, "" if person.gone else owed)
        top += experience.HEIGHT + 9
    for label, words in _marks(person, member).items():
        if words:
            style = text.SMALL.coloured(MARK_COLOURS.get(label, palette.TEXT))
            pen.paragraph(label, (left, top + 1), text.NOTE, LABEL_WIDTH)
            top += pen.paragraph(words, (left + LABEL_WIDTH, top), style, width - LABEL_WIDTH) + 2
    return top


def _paint_profile(pen: Pen, area: FRect, member: Member) -> float:
    """What has risen is green, and what has been hurt is red."""
    pitch, hurt = area.width / len(Stat), [injury.lowers for injury in member.career.lasting]
    pen.plate(area.move_to(height=24).move_to(bottom=area.bottom), plates.STRIPE)
    for place, stat in enumerate(Stat):
        across = area.x + (place + 0.5) * pitch
        colour = (
            palette.BAD if stat in hurt else palette.GOOD if stat in member.career.advances else palette.TEXT
        )
        pen.text(stat.heading, (across, area.y + 11), STAT_HEADING, CENTRE)
        value = str(stat.of(member.warrior.kit.profile))
        pen.text(value, (across, area.bottom - 12), Style(16, colour, "bold"), CENTRE)
    return area.bottom


def _marks(person: Person, member: Member) -> dict[str, str]:
    warrior = member.warrior
    marks = {
        "Gear": counted_up(item.name.lower() for item in warrior.kit.gear),
        "Mount": _named(warrior.mount) if warrior.mount else "",
        "Skills": counted_up(map(skill_name, person.hire.named_skills)),
        "Spells": counted_up(spell.name for spell in warrior.spells),
    }
    return {label: text.sentence(words) for label, words in (marks | career_of(member.career)).items()}


def _named(mount: Warrior) -> str:
    species = mount.title.lower()
    return mount.title if mount.name.lower().endswith(species) else f"{mount.name} ({species})"
