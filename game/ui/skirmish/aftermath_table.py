"""One step of an aftermath lesson, drawn as a campaign draws it: the warrior, and the felt beside him."""

from typing import NamedTuple

from pygame import FRect

from game.engine.journal import Rolled, worded
from game.engine.requests import Event
from game.rules.campaign.season import Do, Season, Task
from game.rules.common.words import counted, counted_up
from game.scenarios.skirmish.aftermath.playing import Decision
from game.ui.campaign.company import paint_company
from game.ui.campaign.felt import Throw, paint_felt, paint_throws
from game.ui.campaign.person import paint_person
from game.ui.campaign.scene import HEADLINES
from game.ui.campaign.tale import PERSON_WIDTH
from game.ui.campaign.telling import about
from game.ui.campaign.tray import ASKED, SPOKEN
from game.ui.campaign.umpiring import cast_of
from game.ui.kit import layout, palette, text
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.umpire.ruling import Cast, Told

MOST_THROWS, MOST_SPOKEN = 4, 4
PADDING, HEAD, FOOT, DICE_HEIGHT = 20, 62, 34, 140
OPTION_HEIGHT, GAP = 30, 8
ROUND_HEADLINES = {Do.BEGIN_ROUND: "Word of the rivals", Do.END_ROUND: "The round ends"}
TAKEN, PASSED_OVER = Plate(palette.BRASS, radius=15), Plate("#0d1a13", radius=15, opacity=0.5)


class Page(NamedTuple):
    area: FRect
    season: Season
    task: Task
    entries: tuple[Told, ...]
    decision: Decision | None

    @property
    def who(self) -> int | None:
        """The last warrior to be spoken of, or else the one who was asked about or picked."""
        named = [about(each) for each in reversed(self.entries)]
        if self.decision:
            question, key, _ = self.decision
            named += [about(question), *(each.who for each in question.options if each.key == key)]
        return next((each for each in named if each is not None), None)


class Table(ScrollingWidget[Page]):
    def paint(self, pen: Pen, values: Page) -> FRect:
        area, season, task = values.area, values.season, values.task
        panel = area.move_to(width=PERSON_WIDTH)
        if (who := values.who) is None:
            paint_company(pen, panel, season, task.side)
        else:
            paint_person(pen, panel, season, season.people[who])
        tray = area.move_to(width=area.width - PERSON_WIDTH - layout.MARGIN).move_to(right=area.right)
        inner = paint_felt(pen, tray).inflate(-2 * PADDING, -PADDING)
        headline = (ROUND_HEADLINES | HEADLINES).get(task.do, "")
        pen.text(headline, (inner.centerx, inner.y + 25), Style(31, face="black"), CENTRE, inner.width)
        pen.rule((inner.centerx - 90, inner.y + 50), 180, palette.TRIM)
        holdings, style = _holdings(season, task.side), text.SMALL.coloured(palette.SOFT)
        _centred(pen, inner, inner.bottom - FOOT, holdings, style, most_lines=2)
        body, sheet = FRect(inner.x, inner.y + HEAD, inner.width, inner.height - HEAD - FOOT - 6), pen.sheet()
        height = _paint_step(sheet, body, values)
        body.height -= (spare := max(0, body.height - height) * 0.35)
        self.scroll.show(pen, sheet, body.move(0, spare), height)
        return area


def _paint_step(pen: Pen, body: FRect, page: Page) -> float:
    """What was asked, what was rolled and what came of it, from a height of 0. Returns their height."""
    cast, top = cast_of(page.season), 0.0
    if page.decision:
        top = _paint_decision(pen, body, page.decision, cast)
    if throws := [_throw(each, cast) for each in page.entries if isinstance(each, Rolled)][-MOST_THROWS:]:
        height = DICE_HEIGHT - 36 * bool(page.decision)
        paint_throws(pen, FRect(body.x, top, body.width, height), throws)
        top += height + 14
    events = [each for each in page.entries if isinstance(each, Event)][-MOST_SPOKEN:]
    style = SPOKEN if len(events) + bool(throws) + bool(page.decision) < 4 else SPOKEN._replace(size=16)
    for event in events:
        top = _centred(pen, body, top, cast.says(event), style) + 6
    return top


def _paint_decision(pen: Pen, body: FRect, decision: Decision, cast: Cast) -> float:
    """The answer that is given is lit, among the others if there is room for them."""
    question, key, _ = decision
    top = _centred(pen, body, 0, worded(question.prompt, question.who, question.whom, cast.name), ASKED) + 8
    widths = {each: text.width(each.label, text.STRONG) + OPTION_HEIGHT for each in question.options}
    if sum(widths.values()) + GAP * len(widths) > body.width:
        widths = {each: min(width, body.width) for each, width in widths.items() if each.key == key}
    left = body.centerx - (sum(widths.values()) + GAP * (len(widths) - 1)) / 2
    for option, width in widths.items():
        pill, is_taken = FRect(left, top, width, OPTION_HEIGHT), option.key == key
        pen.plate(pill, TAKEN if is_taken else PASSED_OVER)
        style = text.STRONG.coloured(palette.INK if is_taken else palette.SOFT)
        pen.text(option.label, pill.center, style, CENTRE, width)
        left += width + GAP
    return top + OPTION_HEIGHT + 14


def _throw(rolled: Rolled, cast: Cast) -> Throw:
    roll, account = rolled.roll, rolled.account
    side = None if roll.who is None else cast.side(roll.who)
    caption = text.sentence(cast.purpose(rolled))
    return Throw(roll.dice, rolled.faces, side, caption, account.result, account.passed)


def _holdings(season: Season, side: int) -> str:
    company = season.companies[side]
    held = f"{company.name}: {company.gold} gc, {counted(company.shards, 'shard')}, {company.renown} renown."
    store = counted_up([each.replace("-", " ") for each in company.store]) if company.store else ""
    return held + f" In the store: {store}." * bool(store)


def _centred(pen: Pen, body: FRect, top: float, words: str, style: Style, most_lines: int = 4) -> float:
    for line in text.wrapped(words, style, body.width - 20, most_lines):
        pen.text(line, (body.centerx, top + style.line_height / 2), style, CENTRE)
        top += style.line_height
    return top
