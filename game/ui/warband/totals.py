"""A warband's gold, rating and number, for the head of a page."""

from game.rules.skirmish.roster import rating
from game.rules.skirmish.roster.shopping import Shop
from game.ui.kit import palette, text
from game.ui.kit.pen import RIGHT, Pen, Point
from game.ui.kit.text import Style

FIGURE = Style(25, face="serif")
UNIT = Style(14, palette.QUIET, "serif")
NARROWEST, GAP = 64, 26


def paint_totals(pen: Pen, right: Point, shop: Shop) -> float:
    """They are 48 high, and end at `right`. Returns their width."""
    members = shop.roster.members()
    own = sum(not member.is_hired_sword for member in members)
    hired = f" +{len(members) - own} hired" * (own < len(members))
    gold = max(0, shop.gold) if shop.roster.seasoned else shop.gold  # it may be worth more than its purse
    edge, middle = right
    for heading, figure, unit, colour in (
        ("MODELS", own, f" of {shop.roster.warband_list.most}{hired}", palette.TEXT),
        ("RATING", rating(member.warrior for member in members), "", palette.TEXT),
        ("GOLD", gold, " gc", palette.BAD if gold < 0 else palette.BRASS),
    ):
        pen.text(heading, (edge, middle - 15), text.CAPITALS.coloured(palette.QUIET), RIGHT)
        width = pen.text(unit, (edge, middle + 13), UNIT, RIGHT)
        width += pen.text(
            f"{figure}".replace("-", "−"), (edge - width, middle + 9), FIGURE.coloured(colour), RIGHT
        )
        edge -= max(NARROWEST, width) + GAP
    return right[0] - edge - GAP
