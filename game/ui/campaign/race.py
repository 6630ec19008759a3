"""The standings, as a race to the goal. A click on a row reports "company:SIDE"."""

from pygame import FRect

from game.rules.campaign import tables
from game.rules.campaign.companies import Company
from game.rules.campaign.season import PLAYER, Season
from game.ui.campaign.figures import colour_of, pennant
from game.ui.kit import palette, plates, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.screens.page import PADDING, titled

ROOMY_ROW, TIGHT_ROW, MOST_ROOMY = 58, 44, 4
HEAD, FOOT = 40, 34
LANE = Plate("#12100e", palette.LINE, 5)


def height_of(season: Season) -> float:
    return HEAD + len(season.companies) * _pitch(season) + FOOT


def paint_race(pen: Pen, area: FRect, season: Season) -> None:
    inner = titled(pen, area, "The final standings" if season.outcome else "The race for the charter")
    pen.text(f"First to {season.goal} renown", (inner.right, area.y + 24), text.NOTE, RIGHT)
    for place, company in enumerate(season.standings()):
        row = FRect(inner.x, inner.y + place * _pitch(season), inner.width, _pitch(season) - 2)
        _paint_runner(pen, row, season, company)
    foot = f"{what_earns_renown()} Click a warband to see it."
    pen.text(foot, (inner.x, area.bottom - PADDING), text.NOTE, room=inner.width)


def what_earns_renown() -> str:
    frame = tables.frame()
    return f"A victory is worth {frame.renown_for_a_victory}, and a shard {frame.renown_for_a_shard}."


def _pitch(season: Season) -> float:
    return ROOMY_ROW if len(season.companies) <= MOST_ROOMY else TIGHT_ROW


def _paint_runner(pen: Pen, row: FRect, season: Season, company: Company) -> None:
    is_lit, is_ours = pen.spot(f"company:{company.side}", row.inflate(16, 0)), company.side == PLAYER
    if is_lit or is_ours:
        pen.plate(row.inflate(16, 0), plates.STRIPE._replace(line=palette.BRASS * is_lit))
    middle, colour = row.centery - 9, colour_of(company)
    taken = pen.text(f"Rating {season.rating(company.side)}", (row.right - 58, middle), text.NOTE, RIGHT)
    style = Style(16, palette.SIDE_TEXT[PLAYER] if is_ours else palette.TEXT, "serif")
    pen.text(company.name, (row.x, middle), style, room=row.width - taken - 68)
    lane = FRect(row.x, row.centery + 5, row.width - 58, 10)
    run = lane.move_to(width=max(10, lane.width * min(1, company.renown / season.goal)))
    pen.plate(lane, LANE)
    pen.plate(run, Plate(colour, palette.TRIM, 5))
    pen.picture(pennant(colour, 18), (run.right - 4, lane.centery + 1))
    has_won = season.outcome and season.outcome.winner == company.side
    pen.picture(
        icon("crown", 13, palette.BRASS if has_won else palette.DIMMED), (lane.right + 12, lane.centery)
    )
    pen.text(str(company.renown), (row.right, row.centery), Style(24, palette.BRASS, "serif"), RIGHT)
