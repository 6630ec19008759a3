"""One side's panel on the set-up screen: its force, on parade."""

from pygame import FRect

from game.ui.art.miniatures import portrait
from game.ui.kit import fields, palette, plates, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import side_mark
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.text import Style
from game.ui.screens.draft import Draft
from game.ui.screens.herald import Parade, herald_for
from game.ui.screens.page import titled
from game.ui.screens.players import SIDE_NAMES

FORCE_BUTTONS, FORCE_BUTTON = {"roster": "Roster", "force-file": "From a file"}, (96, 26)
PICKER_HEIGHT = 30
PARADE_COLUMNS, WIDEST_FIGURE = 6, 110
CAPTION_GAP = 10
RANK_HEIGHTS = (112, 78)  # the front rank has room for riders
NARROWEST_PLACE = 2.9  # inches, for a figure that is shown to scale
NAME = Style(23, face="serif")
CAPTION = Style(12)
PROSE = Style(14, palette.QUIET)


def paint_force(pen: Pen, draft: Draft, side: int, area: FRect) -> FRect:
    """In full. Returns the row that is left for its player."""
    inner, parade = paint_side_heading(pen, draft, side, area)
    room = inner.width - (FORCE_BUTTON[0] + 10) * bool(parade.roster)
    pen.paragraph(draft.forces[side].summary, (inner.x, inner.y + 36), PROSE, room, most_lines=3)
    offered = list(FORCE_BUTTONS.items())[: None if draft.scenario.other_forces() else 1]
    for row, (key, label) in enumerate(offered if parade.roster else ()):
        button = Button(f"{key}:{side}", label, style=text.SMALL_STRONG)
        button.paint(
            pen, FRect((0, 0), FORCE_BUTTON).move_to(topright=(inner.right, inner.y + 34 + 29 * row))
        )
    niche = FRect(inner.x, inner.y + 96, inner.width, sum(RANK_HEIGHTS) + 14)
    if parade.picker:
        foot = niche.move_to(height=PICKER_HEIGHT).move_to(bottom=niche.bottom)
        Button(f"pick:{side}", parade.picker.label).paint(pen, foot)
        niche.height -= PICKER_HEIGHT + fields.GAP
    pen.plate(niche, plates.NICHES[side])
    (_paint_to_scale if parade.is_to_scale else _paint_ranks)(pen, parade, niche)
    return FRect(inner.x, inner.bottom - 40, inner.width, 28)


def paint_side_heading(pen: Pen, draft: Draft, side: int, area: FRect) -> tuple[FRect, Parade]:
    """Its panel, with the force's name and strength. Returns the room inside, and the figures."""
    inner, warband = titled(pen, area, f"{SIDE_NAMES[side]} side"), draft.forces[side]
    parade = herald_for(draft.scenario.ruleset).parade(warband, side)
    pen.text(parade.strength, (inner.right, area.y + 24), text.NOTE, RIGHT)
    is_fixed = all(each == warband for each in draft.scenario.forces_for(side))
    taken = 0 if is_fixed else fields.steppers(pen, f"warband:{side}", (inner.right, inner.y + 14))
    pen.picture(side_mark(side, 18), (inner.x + 9, inner.y + 14))
    style = NAME.coloured(palette.SIDE_TEXT[side])
    pen.text(warband.name, (inner.x + 28, inner.y + 14), style, room=inner.width - taken - 36)
    return inner, parade


def _paint_to_scale(pen: Pen, parade: Parade, area: FRect) -> None:
    """The foremost, each with as much room as its base is wide."""
    figures, left = parade.figures[:PARADE_COLUMNS], area.x + 4
    bases = [look.base[0] if look.base else 1.0 for _, look in figures]
    places = [max(NARROWEST_PLACE, base) for base in bases]
    for (name, look), base, place in zip(figures, bases, places, strict=True):
        width, height = place / sum(places) * (area.width - 8), area.height - 30
        size = scale.px(min(width - 4, height) * base / place), scale.px(height)
        pen.picture(portrait(look, size), (left + width / 2, area.y + 6 + height / 2))
        pen.text(_caption(name, width), (left + width / 2, area.bottom - 14), CAPTION, CENTRE, width)
        left += width


def _paint_ranks(pen: Pen, parade: Parade, area: FRect) -> None:
    """Two ranks, with a last place to say how many more there are. A few stand in one, and larger."""
    figures, is_few = parade.figures, len(parade.figures) <= PARADE_COLUMNS
    columns, heights = (len(figures), (sum(RANK_HEIGHTS),)) if is_few else (PARADE_COLUMNS, RANK_HEIGHTS)
    places, pitch = columns * len(heights), (area.width - 8) / max(1, columns)
    shown = figures if len(figures) <= places else figures[: places - 1]
    names = [_caption(name, pitch) for name, _ in shown]
    for place in range(min(places, len(figures))):
        rank, column = divmod(place, columns)
        widths = _widths(names[rank * columns :][:columns], columns, pitch)
        across = area.x + 4 + sum(widths[:column]) + widths[column] / 2
        foot = area.y + 6 + sum(heights[: rank + 1]) - 16
        if place == len(shown):
            pen.text(f"+{len(figures) - len(shown)}", (across, foot - 30), text.HEADING, CENTRE)
            return
        look = shown[place][1]
        height = heights[rank if look.mount else -1] - 16
        size = scale.px(min(pitch, WIDEST_FIGURE) - 6), scale.px(height - 4)
        pen.picture(portrait(look, size), (across, foot - height / 2 + 2))
        pen.text(names[place], (across, foot + 8), CAPTION, CENTRE, widths[column])


def _caption(name: str, pitch: float) -> str:
    return name if text.width(name, CAPTION) <= pitch - 4 else text.sentence(name.split()[-1])


def _widths(names: list[str], columns: int, pitch: float) -> list[float]:
    """Of the places in a rank. A long name takes the room that it needs from the short ones."""
    needs = [text.width(name, CAPTION) + CAPTION_GAP for name in names] + [0] * (columns - len(names))
    over, spare = sum(max(0, need - pitch) for need in needs), sum(max(0, pitch - need) for need in needs)
    if over > spare:
        return [need * columns * pitch / sum(needs) for need in needs]
    return [need if need >= pitch else pitch - (pitch - need) * over / spare for need in needs]
