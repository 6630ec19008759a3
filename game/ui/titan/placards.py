"""A giant on show: its miniature, its figures, its weapons and its points."""

from collections.abc import Iterator

from pygame import FRect

from game.rules.titan.catalogue import Datasheet, Weapon
from game.ui.art.miniatures import portrait
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.titan.facts import printed_figures
from game.ui.titan.looks import look_of

PADDING = 10
NICHE_HEIGHT, PORTRAIT = 246, (220, 210)
WEAPON_PITCH = 38
FULL_SIZE = 5.0  # inches of base that fill a niche; a smaller giant is shown smaller
VEIL = Plate(palette.GROUND, radius=4, opacity=0.62)


def paint_placard(pen: Pen, area: FRect, giant: Datasheet, side: int, ribbon: str, barred: str) -> None:
    """A click reports "giant:ID", unless there is a reason why it is `barred`."""
    is_hovered = not barred and pen.spot(f"giant:{giant.id}", area)
    line = palette.BRASS if is_hovered else palette.SIDE[side] if ribbon else palette.LINE
    pen.plate(area, plates.STRIPE._replace(line=line, line_width=2 if is_hovered or ribbon else 1))
    inner = area.inflate(-2 * PADDING, -2 * PADDING)
    niche = inner.move_to(height=NICHE_HEIGHT)
    pen.plate(niche, plates.NICHES[side])
    look = look_of(giant, side)
    share = min(1.0, 0.4 + 0.6 * 2 * (giant.radius + giant.spine) / FULL_SIZE)
    pen.picture(
        portrait(look, (scale.px(PORTRAIT[0] * share), scale.px(PORTRAIT[1] * share))),
        (niche.centerx, niche.centery + 12),
    )
    _paint_datasheet(pen, giant, inner.move_to(y=niche.bottom))
    if barred:
        pen.plate(area, VEIL)
    if barred or ribbon:
        style = text.SMALL_STRONG.coloured(palette.BAD if barred else palette.SIDE_TEXT[side])
        band = niche.move_to(height=len(text.wrapped(barred or ribbon, style, niche.width - 16)) * 18 + 8)
        pen.plate(band, VEIL._replace(opacity=0.8))
        pen.paragraph(barred or ribbon, (band.x + 8, band.y + 4), style, niche.width - 16)


def figures_of(weapon: Weapon) -> str:
    """Such as "72 in · 2× S8 AP−3 D2"."""
    reach = (
        f"{weapon.range} in · " + f"{weapon.shots}× " * (weapon.shots > 1) if weapon.is_gun else "Melee · "
    )
    strength = "Str D" if weapon.strength == "D" else f"S{weapon.strength}"
    return f"{reach}{strength}{f' AP−{weapon.ap}' * bool(weapon.ap)} D{weapon.damage}"


def _paint_datasheet(pen: Pen, giant: Datasheet, area: FRect) -> None:
    taken = pen.text(f"{giant.points:,}", (area.right, area.y + 22), Style(20, palette.BRASS, "serif"), RIGHT)
    pen.text(giant.name, (area.x, area.y + 22), Style(20, face="serif"), room=area.width - taken - 6)
    kind = "Super-heavy vehicle" if giant.is_vehicle else "Gargantuan creature"
    pen.text(kind, (area.x, area.y + 43), text.NOTE)
    pen.text("points", (area.right, area.y + 43), text.NOTE, RIGHT)
    figures = _profile(giant)
    pen.plate(FRect(area.x, area.y + 76, area.width, 24), plates.WELL._replace(radius=4))
    for column, (heading, value) in enumerate(figures.items()):
        across = area.x + (column + 0.5) * area.width / len(figures)
        pen.text(heading, (across, area.y + 66), Style(11, palette.BRASS, "bold"), CENTRE)
        pen.text(value, (across, area.y + 88), text.STRONG, CENTRE)
    for row, words in enumerate(_protection(giant)):
        pen.text(words, (area.x, area.y + 115 + 19 * row), text.SMALL, room=area.width)
    pen.rule((area.x, area.y + 150), area.width)
    for row, weapon in enumerate(giant.arms):
        top = area.y + 166 + row * WEAPON_PITCH
        pen.text(weapon.name, (area.x, top), text.STRONG, room=area.width)
        blast = " · blast {}/{}".format(*weapon.blast) if weapon.blast else ""
        pen.text(figures_of(weapon) + blast, (area.x, top + 17), text.NOTE, room=area.width)


def _profile(giant: Datasheet) -> dict[str, str]:
    figures = printed_figures(giant) | ({"Hull": giant.wounds} if giant.is_vehicle else {})
    return {
        heading: "–" if figure is None else f"{figure}{'+' * (heading in ('WS', 'BS'))}"
        for heading, figure in figures.items()
    }


def _protection(giant: Datasheet) -> Iterator[str]:
    yield "Front {}, side {}, rear {}".format(*giant.armour) if giant.armour else f"{giant.save}+ save"
    if giant.invulnerable:
        yield f"{giant.invulnerable}+ invulnerable" + " against shots" * giant.against_shots_only
