"""The camp between battles: the race and the news, beside whatever is next."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.campaign.fixtures import Bulletin
from game.campaign.journal import Line
from game.campaign.running import Wait
from game.engine.journal import Rolled
from game.engine.requests import Choose
from game.rules.campaign.season import PLAYER, Season
from game.rules.common.words import counted
from game.ui import keys
from game.ui.campaign import grounds, race
from game.ui.campaign.cards import paint_cards
from game.ui.campaign.eve import paint_eve, ways_to_fight
from game.ui.campaign.figures import Peopled
from game.ui.campaign.news import paint_news
from game.ui.campaign.stories import paint_tales
from game.ui.kit import palette, scale
from game.ui.kit.buttons import Button
from game.ui.kit.choices import Choice
from game.ui.kit.icons import icon
from game.ui.kit.layout import MARGIN, TOP_BAR_HEIGHT
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style

KEYS = keys.group("camp")
LEFT_WIDTH, HEAD = 420, 72
HEADLINE, BYLINE = Style(32, face="black"), Style(15, palette.SOFT)
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class CampView(NamedTuple):
    """`recorded` are the rounds whose battles have a record. One that the AI is fighting has a `bulletin`."""

    season: Season
    journal: Sequence[Line]
    wait: Wait
    asked: Choose | None
    recorded: frozenset[int]
    bulletin: Bulletin | None = None
    tab: str = "news"
    advised: object = None

    @property
    def ways(self) -> tuple[Choice, ...]:
        is_ours_to_begin = self.wait is Wait.BATTLE and not self.bulletin
        return ways_to_fight(self.season.round in self.recorded) if is_ours_to_begin else ()


def below_the_bar() -> FRect:
    window = scale.window()
    return FRect(0, TOP_BAR_HEIGHT, window.width, window.height - TOP_BAR_HEIGHT).inflate(
        -2 * MARGIN, -2 * MARGIN
    )


class Camp(Peopled[CampView]):
    def __init__(self) -> None:
        super().__init__()
        self.news_scroll = Scroll()
        self._maps_ready = 0

    def draw(self, surface: pygame.Surface) -> None:
        if (ready := grounds.maps_ready()) != self._maps_ready:
            self._maps_ready = ready
            self.refresh()
        super().draw(surface)

    def handle(self, event: pygame.Event) -> str | None:
        clicked = super().handle(event)
        if self.news_scroll.handle(event, self.mouse):
            self.refresh()
        return clicked

    def paint(self, pen: Pen, values: CampView) -> FRect:
        area, season = below_the_bar(), values.season
        standings = area.move_to(size=(LEFT_WIDTH, race.height_of(season)))
        news = FRect(area.x, standings.bottom + MARGIN, LEFT_WIDTH, area.bottom - standings.bottom - MARGIN)
        race.paint_race(pen, standings, season)
        paint_news(pen, news, season, values.tab, values.recorded, self.news_scroll)
        head = FRect(standings.right + MARGIN, area.y, area.width - LEFT_WIDTH - MARGIN, HEAD)
        _paint_head(pen, head, values)
        body = FRect(head.x, head.bottom, head.width, area.height - HEAD)
        if season.outcome:
            paint_tales(pen, body, season, self.scroll)
        elif values.asked:
            paint_cards(pen, body, season, values.asked, _faces(values), values.advised)
        elif season.battles and season.battle.round == season.round:
            paint_eve(
                pen, body, season, values.ways, "" if values.ways else _meanwhile(values), values.bulletin
            )
        return area


def _paint_head(pen: Pen, area: FRect, view: CampView) -> None:
    headline, byline = _words(view)
    left, right = area.x + 4, area.right
    if view.season.outcome:
        left += pen.picture(icon("crown", 46, palette.BRASS), (left + 26, area.y + 30))
    if view.asked and len(view.asked.options) > 1:
        button = Button(
            "advice", "Ask for advice" if view.advised is None else "Take the advice", KEYS.key("advice")
        )
        right -= button.width
        button.paint(pen, FRect(right, area.y + 12, button.width, 36))
    style = HEADLINE.coloured(palette.BRASS) if view.season.outcome else HEADLINE
    pen.text(headline, (left, area.y + 19), style, room=right - left - 10)
    pen.text(byline, (left, area.y + 51), BYLINE, room=right - left - 10)


def _words(view: CampView) -> tuple[str, str]:
    season = view.season
    if season.outcome:
        standings, rounds = season.standings(), counted(season.round, "round")
        place = [each.side for each in standings].index(PLAYER)
        ours = f"We came {ORDINALS[place]} of {len(standings)}" if place else "The city is ours"
        return f"{standings[0].name} win the charter", f"{ours}, after {rounds}. So the tales are told."
    if view.asked:
        return "Whom do we fight next?", "The scouts are back, and a die has said where each rival will be."
    if view.wait is Wait.BATTLE:
        headline = "Battle is joined" if view.bulletin else "The eve of battle"
        return headline, "It is fought once, and what it does to the warband stands."
    theirs = sum(each.round == season.round and PLAYER not in each.sides for each in season.battles)
    in_all = len(season.companies) // 2 - 1
    count = f" Battle {theirs} of {in_all}." if theirs and in_all > 1 else ""
    return "Meanwhile, in the city", f"The rivals fight their own battles, and live by the same rules.{count}"


def _meanwhile(view: CampView) -> str:
    if report := view.season.battle.report:
        return "They count their dead." if report.casualties else "They share out the spoils."
    round = view.bulletin.round if view.bulletin else 0
    return f"Round {round} of the battle" if round else "They take the field"


def _faces(view: CampView) -> dict[int, int]:
    """The rivals are rolled for in the order of their standing."""
    rivals = [each.side for each in view.season.standings() if each.side != PLAYER]
    rolls = [each.entry for each in view.journal if isinstance(each.entry, Rolled)][-len(rivals) :]
    return {side: rolled.faces[0] for side, rolled in zip(rivals, rolls, strict=False)}
