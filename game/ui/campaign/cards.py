"""The battles on offer, a card for each. A click reports "option:SIDE"."""

from collections.abc import Mapping

from pygame import FRect

from game.engine.requests import Choose
from game.rules.campaign import tables
from game.rules.campaign.advancing import underdog_bonus
from game.rules.campaign.rounds import Meeting
from game.rules.campaign.season import PLAYER, Season
from game.ui.campaign import grounds
from game.ui.campaign.figures import colour_of, paint_parade, pennant
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.dice import die
from game.ui.kit.layout import MARGIN
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style

MOST_IN_ONE_ROW, WIDEST = 3, 520
PADDING, BAND, BUTTON = 12, 34, 40
ROOMY = 480  # a card so tall has room for the scenario's summary
LINES = 5  # of that summary
SHADE = Plate(palette.GROUND, radius=0, opacity=0.82)
UNPAINTED = Plate("#3d4a2c", radius=0)
SUMMARY = Style(13, palette.QUIET)


def paint_cards(
    pen: Pen, area: FRect, season: Season, choose: Choose, faces: Mapping[int, int], advised: object
) -> None:
    """`faces` are the dice that said where each rival would be."""
    meetings = [each for each in choose.evidence if isinstance(each, Meeting)]
    rows = 1 if len(meetings) <= MOST_IN_ONE_ROW else 2
    columns = -(-len(meetings) // rows)
    width, height = (
        min(WIDEST, (area.width + MARGIN) / columns - MARGIN),
        (area.height + MARGIN) / rows - MARGIN,
    )
    left = area.centerx - (columns * (width + MARGIN) - MARGIN) / 2
    for place, meeting in enumerate(meetings):
        row, column = divmod(place, columns)
        card = FRect(left + column * (width + MARGIN), area.y + row * (height + MARGIN), width, height)
        key, is_advised = f"option:{meeting.rival}", advised == str(meeting.rival)
        is_lit = pen.spot(f"{key}:card", card) or pen.hovered == key or is_advised
        pen.panel(card, plates.PANEL._replace(line=palette.BRASS, line_width=2) if is_lit else plates.PANEL)
        inner = card.inflate(-2 * PADDING, -2 * PADDING)
        label = "Meet them, as advised" if is_advised else "Meet them"
        button = Button(key, label, str(place + 1), buttons.BRASS if is_lit else buttons.PLAIN, text.HEADING)
        button.paint(pen, inner.move_to(height=BUTTON).move_to(bottom=inner.bottom))
        inner.height -= BUTTON + 6
        _paint_card(pen, inner, season, meeting, faces.get(meeting.rival))


def paint_ground(pen: Pen, area: FRect, scenario: str, face: int | None = None) -> None:
    """Its map, with its name on a band."""
    band = area.move_to(height=BAND).move_to(bottom=area.bottom)
    pen.fill(grounds.map_of(scenario, area.size) or plates.plate(area.size, UNPAINTED), area)
    pen.plate(band.inflate(2, 2), SHADE)
    taken = pen.picture(die(face, size=22), (band.right - 3, band.centery), RIGHT) if face else 0
    name, room = tables.frame().name_of(scenario), band.width - taken - 14
    pen.text(name, (band.x + 10, band.centery), text.fitted(name, text.HEADING, room), room=room)


def underdog_note(own: int, theirs: int) -> tuple[str, Style]:
    if bonus := underdog_bonus(own, theirs):
        return f"We are underdogs: +{bonus} experience", text.SMALL.coloured(palette.GOOD)
    if bonus := underdog_bonus(theirs, own):
        return f"They are underdogs: +{bonus} experience", text.SMALL.coloured(palette.CHARGE)
    return "No underdog's bonus", SUMMARY


def _paint_card(pen: Pen, area: FRect, season: Season, meeting: Meeting, face: int | None) -> None:
    is_roomy, rival = area.height >= ROOMY, season.companies[meeting.rival]
    ground = area.move_to(height=round(area.height * (0.33 if is_roomy else 0.28)))
    paint_ground(pen, ground, meeting.scenario, face)
    top = ground.bottom + 2
    if is_roomy:
        pen.paragraph(grounds.summary_of(meeting.scenario), (area.x, top + 6), SUMMARY, area.width, LINES)
        top += LINES * SUMMARY.line_height + 12
        pen.rule((area.x, top), area.width)
        top += 6
    pen.picture(pennant(colour_of(rival), 22), (area.x + 9, top + 17))
    style = text.fitted(
        rival.name, Style(22 if is_roomy else 16, palette.SIDE_TEXT[1], "serif"), area.width - 24
    )
    pen.text(rival.name, (area.x + 24, top + 16), style, room=area.width - 24)
    people, kind = season.serving(rival.side), season.roster(rival.side).warband_list.name
    pen.text(f"{kind}, {len(people)} strong", (area.x, top + 38), text.NOTE, room=area.width)
    niche = FRect(area.x, top + 50, area.width, area.bottom - top - 50 - 46)
    paint_parade(pen, niche, season, people, pitch=66 if is_roomy else 48)
    own, theirs = season.rating(PLAYER), season.rating(rival.side)
    parts = (
        ("Rating ", SUMMARY),
        (str(theirs), text.STRONG),
        (" against our ", SUMMARY),
        (str(own), text.STRONG),
    )
    pen.phrase(parts, (area.x, niche.bottom + 16))
    note, style = underdog_note(own, theirs)
    pen.text(note, (area.x, niche.bottom + 35), style._replace(size=13 if is_roomy else 12), room=area.width)
