"""Tells a campaign at the player's pace. Nothing moves on while a result waits to be seen."""

import time
from enum import Enum, auto

from game.campaign.running import Campaign, Wait
from game.engine.requests import Choose, Roll
from game.rules.campaign.season import PLAYER, Do
from game.ui.campaign.telling import IN_CAMP, Telling, tellings

SECONDS_A_FRAME = 0.008  # for the rivals' business


class Place(Enum):
    """Where the story stands."""

    CAMP = auto()
    TALE = auto()
    MARKET = auto()


class Teller:
    """`fresh` is on show: one telling, or after a hurry all that was hurried through.

    `told` is everything up to and with that, and `season` is as that left it.
    `changes` counts the times that either may have changed.
    """

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.changes = campaign, 0
        self.is_hurrying = self._is_shopping = self._sums_up = False
        self.take_stock()

    @property
    def place(self) -> Place:
        if self.fresh or self.is_hurrying:
            return Place.TALE
        match self.campaign.waits_for:
            case Wait.MARKET:
                return Place.MARKET
            case Wait.BATTLE | Wait.RIVALS_BATTLE | Wait.NOTHING:
                return Place.CAMP
        task = self.campaign.task
        is_asked_abroad = self._is_the_players and task is not None and task.do not in IN_CAMP
        return Place.TALE if self._has_business or is_asked_abroad else Place.CAMP

    @property
    def asked(self) -> Roll | Choose | None:
        """What the player may roll or choose now. It waits for any result that is not part of it."""
        task, request = self.campaign.task, self.campaign.pending
        if task is None or request is None or self.is_hurrying or not self._is_the_players:
            return None
        if not self.fresh:
            return request
        return request if self.fresh == self._all[-1:] and self.fresh[0].leads_to(task, request) else None

    def furthest(self, step: Do) -> Do:
        """What comes of exploring, such as an advance, counts as part of it."""
        lines = (each.lines[0] for each in self.told)
        has_explored = any((line.step, line.round) == (Do.EXPLORE, self.season.round) for line in lines)
        return Do.EXPLORE if has_explored and step in (Do.REGROUP, Do.ADVANCE) else step

    def go_on(self) -> None:
        """What is on show has been seen."""
        asked = self.asked
        if isinstance(asked, Choose) or self.is_hurrying:
            return
        self._see()
        if asked:
            self.campaign.throw()
        self.take_stock()

    def answer(self, answer: object) -> None:
        self._see()
        self.campaign.answer(answer)
        self.take_stock()

    def hurry(self) -> None:
        """On to the next choice. From the market, the AI does the shopping."""
        self._is_shopping = self.place is Place.MARKET
        if not isinstance(self.asked, Choose):
            self._see()
            self.is_hurrying = self._sums_up = True
            self.take_stock()

    def pass_over_rolls(self) -> None:
        """Those for a battle's pay and loot, which its own result screen has shown."""
        while self.fresh and self.fresh[0].step is Do.FIGHT and self.fresh[0].rolls:
            self.go_on()

    def update(self) -> None:
        """Does a frame's worth of what needs nobody."""
        if not (self._may_step or self.is_hurrying):
            return
        until = time.perf_counter() + SECONDS_A_FRAME
        while self._may_step:
            self.campaign.delegate()
            if not self.is_hurrying:
                self.take_stock()
            if time.perf_counter() > until:
                return
        self.is_hurrying = False
        self.take_stock()

    def take_stock(self) -> None:
        """Call it when another hand has moved the campaign on."""
        self.season, self.journal = self.campaign.season, self.campaign.journal
        self._all: list[Telling] = tellings(self.journal, self.season)
        unseen = [each for each in self._all if each.end > self.campaign.seen]
        self.fresh: list[Telling] = self._summed_up(unseen) or [t for t in unseen if t.is_worth_a_pause][:1]
        self.told: list[Telling] = [t for t in self._all if not self.fresh or t.end <= self.fresh[-1].end]
        if self.fresh and not self.asked:  # the rules have run on, to things that are not yet told
            self.season = self.campaign.season_at(self.fresh[-1].end)
        self.changes += 1

    @property
    def _is_the_players(self) -> bool:
        """He is shown the next battle even when there is only one to choose."""
        task = self.campaign.task
        if task and task.do is Do.BEGIN_ROUND:
            return isinstance(self.campaign.pending, Choose)
        return self.campaign.waits_for in (Wait.ROLL, Wait.CHOICE)

    @property
    def _has_business(self) -> bool:
        agenda = self.campaign.season.agenda
        return any(task.side == PLAYER and task.do not in IN_CAMP for task in agenda)

    @property
    def _may_step(self) -> bool:
        wait = self.campaign.waits_for
        if self.is_hurrying:
            is_delegated = wait in (Wait.ROLL, Wait.TICK) or (wait is Wait.MARKET and self._is_shopping)
            return is_delegated and self._has_business
        return wait in (Wait.ROLL, Wait.TICK) and not (self.fresh or self._is_the_players)

    def _see(self) -> None:
        if self.fresh:
            self.campaign.see(self.fresh[-1].end)
        elif self.told:
            self.campaign.see(self.told[-1].end)
        self._sums_up = False

    def _summed_up(self, unseen: list[Telling]) -> list[Telling]:
        """All but the roll that leads to a choice, which is shown with that."""
        task, request = self.campaign.task, self.campaign.pending
        if not self._sums_up or self.is_hurrying:
            return []
        passed = [each for each in unseen if each.step not in IN_CAMP]
        if passed and task and request and self._is_the_players and passed[-1].leads_to(task, request):
            passed.pop()
        return passed
