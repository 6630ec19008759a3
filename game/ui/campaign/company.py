"""A warband as a whole: its miniatures, its treasury and the ledger."""

from collections.abc import Iterable

from pygame import FRect

from game.rules.campaign.companies import Payment
from game.rules.campaign.season import Season
from game.ui.campaign.figures import colour_of, paint_parade, pennant
from game.ui.campaign.person import NAME, PADDING
from game.ui.kit import palette, plates, text
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.text import Style

PARADE_SHARE = 0.54
ROW, FEW = 22, 6


def paint_company(pen: Pen, area: FRect, season: Season, side: int) -> None:
    """A whole panel, with the last lines of this round's ledger."""
    company, inner = season.companies[side], area.inflate(-2 * PADDING, -2 * PADDING)
    niche = inner.move_to(height=round(inner.height * PARADE_SHARE))
    people = season.serving(side)
    pen.panel(area)
    paint_parade(pen, niche, season, people, pitch=96 if len(people) <= FEW else 72)
    pen.picture(pennant(colour_of(company), 24), (inner.x + 11, niche.bottom + 25))
    style = text.fitted(company.name, NAME._replace(size=22), room := inner.width - 28)
    pen.text(company.name, (inner.x + 28, niche.bottom + 24), style, room=room)
    totals = {
        "Gold": company.gold,
        "Shards": company.shards,
        "Renown": company.renown,
        "Rating": season.rating(side),
    }
    pitch, top = (inner.width + 4) / len(totals), niche.bottom + 48
    for place, (label, amount) in enumerate(totals.items()):
        cell = FRect(inner.x + place * pitch, top, pitch - 4, 56)
        pen.plate(cell, plates.STRIPE)
        pen.text(label.upper(), (cell.centerx, cell.y + 14), text.CAPITALS._replace(size=10), CENTRE)
        pen.text(str(amount), (cell.centerx, cell.y + 37), Style(23, face="serif"), CENTRE)
    rows = max(0, int((inner.bottom - top - 66) // ROW))
    lately = [each for each in reversed(company.ledger) if each.round == season.round][:rows]
    paint_payments(pen, FRect(inner.x + 2, top + 66, inner.width - 4, 0), lately)


def paint_payments(pen: Pen, area: FRect, payments: Iterable[Payment]) -> float:
    """Downwards from the top of the area. Returns where they end."""
    top = area.y
    for each in payments:
        style = text.SMALL_STRONG.coloured(palette.BAD if each.amount < 0 else palette.GOOD)
        middle, amount = top + ROW / 2, f"{each.amount:+} gc".replace("-", "−")
        taken = pen.text(amount, (area.right, middle), style, RIGHT)
        pen.text(text.sentence(each.reason), (area.x, middle), text.SMALL, room=area.width - taken - 10)
        top += ROW
    return top
