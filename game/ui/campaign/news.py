"""What is talked of in camp: the battles of late, our own to be watched again, and the ledger."""

from collections.abc import Collection
from itertools import groupby

from pygame import FRect

from game.rules.campaign import tables
from game.rules.campaign.battles import Battle
from game.rules.campaign.season import PLAYER, Season
from game.rules.common.words import counted, listed
from game.ui.campaign.company import paint_payments
from game.ui.kit import fields, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import Scroll
from game.ui.screens.page import PADDING
from game.ui.warband import strokes

TABS = {"news": "News", "battles": "Our battles", "ledger": "Ledger"}
ROUNDS_OF_NEWS = 3
REPLAY_SIZE = (72, 28)
QUIET = text.SMALL.coloured(palette.QUIET)
NO_NEWS = "No blow has been struck yet. The city waits."
A_ROUND = {
    "Pick a rival": "One who is rated well above you gives more experience.",
    "Fight the battle": "Or leave it to the AI. Whoever goes down may be hurt for good.",
    "Roll the aftermath": "Injuries, advances, and a search of the ruins for shards.",
    "Go to market": "Sell the shards, and hire and arm for the next round.",
}


def paint_news(
    pen: Pen, area: FRect, season: Season, tab: str, recorded: Collection[int], scroll: Scroll
) -> None:
    """Reports "tab:NAME", and "replay:ROUND" for each of our battles that is `recorded`."""
    inner, sheet = area.inflate(-2 * PADDING, -2 * PADDING + 8), pen.sheet()
    pen.panel(area)
    fields.choices(pen, "tab", inner.move_to(height=30), TABS, tab)
    column = inner.move_to(top=0)
    fought = [each for each in reversed(season.battles) if each.report]
    if tab == "ledger":
        height = _paint_ledger(sheet, column, season)
    elif not fought:
        height = sheet.paragraph(NO_NEWS, (column.x, 8), QUIET._replace(face="italic"), column.width)
        if tab == "news":
            height += 16 + strokes.heading(sheet, "How a round goes", "", column.move(0, height + 16))
            height += strokes.numbered_steps(sheet, A_ROUND, column.move(0, height))
    elif tab == "news":
        lately = [each for each in fought if each.round > fought[0].round - ROUNDS_OF_NEWS]
        height = _paint_battles(sheet, column, season, lately, ())
    else:
        height = _paint_battles(sheet, column, season, [b for b in fought if PLAYER in b.sides], recorded)
    scroll.show(pen, sheet, FRect(inner.x, inner.y + 36, inner.width, inner.height - 36), height)


def result_of(season: Season, battle: Battle) -> str:
    winner = battle.reported.winner
    first = battle.sides[0] if winner is None else winner
    one, other = (season.companies[side].name for side in (first, battle.enemy_of(first)))
    return f"{one} {'drew with' if winner is None else 'beat'} {other}"


def _paint_round(pen: Pen, column: FRect, top: float, round: int) -> float:
    taken = pen.text(f"ROUND {round}" if round else "SETTING OUT", (column.x, top + 14), text.CAPITALS)
    pen.rule((column.x + taken + 8, top + 14), column.width - taken - 8)
    return top + 26


def _paint_ledger(pen: Pen, column: FRect, season: Season) -> float:
    top = 0.0
    for round, payments in groupby(reversed(season.companies[PLAYER].ledger), lambda each: each.round):
        top = paint_payments(pen, column.move_to(top=_paint_round(pen, column, top, round)), payments)
    return top


def _paint_battles(
    pen: Pen, column: FRect, season: Season, battles: list[Battle], recorded: Collection[int]
) -> float:
    top = 0.0
    for round, of_round in groupby(battles, lambda each: each.round):
        top = _paint_round(pen, column, top, round)
        room = column.width - (REPLAY_SIZE[0] + 10) * (round in recorded)
        if round in recorded:
            button = Button(f"replay:{round}", "Replay", style=text.SMALL_STRONG)
            button.paint(pen, FRect((column.right - REPLAY_SIZE[0], top + 2), REPLAY_SIZE))
        for battle in reversed(list(of_round)):
            top += pen.paragraph(result_of(season, battle), (column.x, top), text.STRONG, room)
            top += pen.paragraph(_aftermath(season, battle), (column.x, top), QUIET, room) + 8
    return top


def _aftermath(season: Season, battle: Battle) -> str:
    out = [season.people[each.who] for each in battle.reported.casualties]
    lost = [
        f"{each.name} ({each.gone})" for each in out if each.gone and each.story[-1].round == battle.round
    ]
    toll = f"{counted(len(out), 'warrior')} went down." if out else "Nobody went down."
    return f"{tables.frame().name_of(battle.scenario)}. {toll}" + f" Lost: {listed(lost)}." * bool(lost)
