"""A campaign's screen. It routes the player's events, and shows the camp, the aftermath or the market."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.campaign.file import write_campaign
from game.campaign.running import Campaign, Wait
from game.engine.requests import Choose, Refusal, Roll
from game.files.spare import spare_copy, whereabouts
from game.rules.campaign.season import PLAYER, Do
from game.rules.campaign.trading import Done
from game.scenarios.records import Record, read_record
from game.ui import hud, keys, sound
from game.ui.app import App, Screen
from game.ui.campaign import field
from game.ui.campaign.bar import CampaignBar, Standing
from game.ui.campaign.camp import Camp, CampView
from game.ui.campaign.guide import campaigns_guide
from game.ui.campaign.market import MarketPlace
from game.ui.campaign.marshal import NOT_YET, Marshal, ToTable
from game.ui.campaign.scene import Scene
from game.ui.campaign.tale import Tale
from game.ui.campaign.teller import Place, Teller
from game.ui.campaign.telling import DEALINGS, step_name
from game.ui.campaign.umpiring import Umpire, cast_of
from game.ui.campaign.warband_page import WarbandPage
from game.ui.kit.buttons import Button
from game.ui.rescue import Salvage
from game.ui.saves.asking import AskWhether
from game.ui.screens import scenery
from game.ui.screens.page import Deed
from game.ui.settings import kept
from game.ui.warband.offers import reason_of

SECONDS_IN_THE_AIR, TUMBLES = 0.3, 5
UNSAVED = "What is not saved would have to be played again.\n{}"
KEYS = {Place.CAMP: keys.group("camp"), Place.TALE: keys.group("tale"), Place.MARKET: keys.group("market")}


class Ways(NamedTuple):
    """Out of a campaign's screen."""

    battle: ToTable
    replay: Callable[[Record], None]
    rule: Callable[[str], None]
    leave: Deed
    take_up: Callable[[Path], None]


class CampaignScreen(Screen):
    guide = staticmethod(campaigns_guide)

    def __init__(self, app: App, campaign: Campaign, ways: Ways, has_seen_the_loot: bool = False) -> None:
        self._app, self.campaign, self._ways = app, campaign, ways
        self.teller = Teller(campaign)
        self.marshal = Marshal(app, campaign, ways.battle, self.teller.take_stock)
        self.bar, self.camp, self.tale, self.toast = CampaignBar(), Camp(), Tale(), hud.Toast()
        self.market = MarketPlace(app, self._answer, ways.rule)
        self.umpire = Umpire(campaign.season, ways.rule)
        self.place, self._tab, self._in_the_air = Place.CAMP, "news", 0.0
        self._advised: object = None
        self._shown_at, self._trouble_told = 0, ""
        if has_seen_the_loot:
            self.teller.pass_over_rolls()
        self._follow()

    @property
    def is_busy(self) -> bool:
        """Dice are in the air, or the story is waiting for somebody other than the player."""
        is_his = (
            self.teller.fresh or self.teller.asked or self.campaign.waits_for in (Wait.MARKET, Wait.BATTLE)
        )
        is_waiting = self.teller.is_hurrying or not (is_his or self.campaign.pending is None)
        return bool(self._in_the_air or self.marshal.courier.is_away or is_waiting)

    def handle(self, event: pygame.Event) -> None:
        if self._in_the_air and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._in_the_air = 0  # so a result is never passed over unseen
            self._follow()
            return
        if self.place is Place.TALE:
            self.umpire.handle(event)
        clicked = self.bar.handle(event), self._page.handle(event)
        if action := self._action_for(event) if event.type == pygame.KEYDOWN else clicked[0] or clicked[1]:
            self._do(*action.split(":"))
            self._follow()

    def update(self, seconds: float) -> None:
        self._in_the_air = max(0, self._in_the_air - seconds)
        self.toast.update(seconds)
        if not self._in_the_air:
            self.teller.update()
            self.marshal.update()
        self._follow()
        self._tell_of_trouble()

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.at_dusk(surface.size))
        self._page.draw(surface)
        if self.place is Place.TALE:
            self.umpire.draw(surface)
        self.bar.draw(surface)
        self.toast.draw(surface)

    def close(self) -> None:
        self.marshal.courier.close()
        sound.hush()

    def salvage(self) -> Salvage | None:
        """A rule that has failed cannot go on, so the campaign is taken up from its file."""
        path = self.campaign.path
        if path is None or self.campaign.trouble:
            return None
        return Salvage("campaign", path, partial(self._ways.take_up, path))

    @property
    def _page(self) -> Camp | Tale | MarketPlace:
        return (
            self.camp if self.place is Place.CAMP else self.tale if self.place is Place.TALE else self.market
        )

    @property
    def _question(self) -> Choose | None:
        return self.teller.asked if isinstance(self.teller.asked, Choose) else None

    def _action_for(self, press: pygame.Event) -> str:
        if self._question and (option := keys.numbered(press, self._question.options)):
            return f"option:{option.key}"
        return KEYS[self.place].action(press)

    def _do(self, action: str, *about: str) -> None:
        match action, *about:
            case ["go-on", *_]:
                self._go_on()
            case ["hurry"]:
                self.teller.hurry()
            case ["option", key, *_] if self._question:
                self._answer(key)
            case ["done"]:
                self._answer(Done())
            case ["advice"] if self._question:
                self._advise()
            case ["warband" | "company", *side]:
                self._show_warband(int(side[0]) if side else PLAYER)
            case ["leave"]:
                self._leave()
            case _ if self.camp.values and self.place is Place.CAMP:
                self._do_in_camp(self.camp.values, action, *about)

    def _go_on(self) -> None:
        if isinstance(roll := self.teller.asked, Roll):
            sound.play(sound.dice(roll.dice.count))
            self._in_the_air = 0 if kept.current().reduced_motion else SECONDS_IN_THE_AIR
        self.teller.go_on()

    def _do_in_camp(self, camp: CampView, action: str, about: str = "") -> None:
        if action == "tab":
            self._tab, self.camp.news_scroll.offset, self._shown_at = about, 0, 0
        elif action == "replay":
            self._ways.replay(read_record(field.path_of(self.campaign, int(about))))
        elif any(way.key == action for way in camp.ways):
            self.marshal.give_battle(action)

    def _answer(self, answer: object) -> None:
        try:
            self.teller.answer(answer)
        except Refusal as refusal:
            self.toast.say(reason_of(refusal), refusal.rule)
        self._advised = None
        self._follow()

    def _advise(self) -> None:
        if self._advised is None:
            self._advised, self._shown_at = self.campaign.advice(), 0
        else:
            self._answer(self._advised)

    def _show_warband(self, side: int) -> None:
        teller = self.teller
        journal = teller.journal[: teller.fresh[-1].end] if teller.fresh else teller.journal
        self._app.open(WarbandPage(self._app, teller.season, journal, side, self._ways.rule))

    def _leave(self) -> None:
        self.campaign.save()
        if (trouble := self.campaign.trouble) and not self.campaign.is_overtaken:
            words = UNSAVED.format(trouble) + whereabouts(self._spare_copy())
            answers = (Button("yes", "Leave"), self._ways.leave), (NOT_YET, None)
            self._app.open(AskWhether(self._app, "Leave it unsaved?", words, *answers))
        else:
            self._ways.leave()

    def _tell_of_trouble(self) -> None:
        campaign = self.campaign
        if notice := campaign.notice:
            campaign.notice = ""
            self._app.tell("The rules have changed", notice)
        elif campaign.trouble and campaign.trouble != self._trouble_told:
            hope = "" if campaign.is_overtaken else "\nIt is tried again at every step."
            self._app.tell(
                "The campaign is not saved", campaign.trouble + hope + whereabouts(self._spare_copy())
            )
        self._trouble_told = campaign.trouble

    def _spare_copy(self) -> Path | None:
        """Of a campaign that the data folder refuses."""
        campaign = self.campaign
        if not (campaign.trouble and campaign.path) or campaign.is_overtaken:
            return None
        name = f"{campaign.path.stem}-{campaign.terms.seed}{campaign.path.suffix}"
        return spare_copy(name, partial(write_campaign, saved=campaign.saved()))

    def _follow(self) -> None:
        """Shows what the teller now tells, once the dice have landed."""
        if self._in_the_air and self.tale.values:
            tumble = math.ceil(TUMBLES * self._in_the_air / SECONDS_IN_THE_AIR)
            self.tale.values = self.tale.values._replace(tumble=tumble)
        elif self._shown_at != self.teller.changes:
            self._shown_at, self.place = self.teller.changes, self.teller.place
            shows = {
                Place.CAMP: self._show_camp,
                Place.TALE: self._show_tale,
                Place.MARKET: self._show_market,
            }
            step = shows[self.place]()
            season, task = self.teller.season, self.campaign.task
            is_beginning = bool(task and task.do is Do.BEGIN_ROUND and self.place is Place.CAMP)
            round, is_unsaved = season.round + is_beginning, bool(self.campaign.trouble)
            self.bar.values = Standing(season.companies[PLAYER], round, step, is_unsaved)
            self._spare_copy()

    def _show_camp(self) -> str:
        teller, wait, recorded = self.teller, self.campaign.waits_for, field.recorded_rounds(self.campaign)
        self.camp.values = CampView(
            teller.season,
            teller.journal,
            wait,
            self._question,
            recorded,
            self.marshal.courier.bulletin,
            self._tab,
            self._advised,
        )
        return "the end" if teller.season.outcome else "in camp"

    def _show_tale(self) -> str:
        scene, last = Scene.of(self.teller)._replace(advised=self._advised), self.tale.values
        if last and not (scene.fresh or scene.asked):  # others are busy for a moment, so it does not flicker
            scene = last._replace(asked=None, tumble=0) if last.season.round == scene.season.round else scene
        self.tale.values = scene
        self.tale.scroll.offset = 0
        self.umpire.tell(self.teller.season, self.teller.told)
        return step_name(self.teller.furthest(scene.step)) if scene.season.round else "making ready"

    def _show_market(self) -> str:
        teller, question = self.teller, self.campaign.pending
        assert isinstance(question, Choose)
        deals = [event for each in teller.told[-1:] if each.step in DEALINGS for event in each.events]
        self.market.show(teller.season, question, " ".join(map(cast_of(teller.season).says, deals)))
        return step_name(Do.MARKET)
