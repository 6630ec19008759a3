"""Plays a campaign as a person does."""

import time
from functools import cached_property

from msgspec.structs import replace

from game.campaign import folder
from game.campaign.file import Saved, Terms
from game.campaign.running import Campaign, Wait
from game.engine.requests import Choose
from game.rules.campaign.rounds import Entrant, opening
from game.rules.campaign.season import Do, task
from game.ui.campaign.teller import Place
from game.ui.flow import Flow
from game.ui.theatre.playback import Pace
from tests.rules.campaign.bench import Bench, mercenaries, orcs, skaven, witch_hunters
from tests.ui.driver import BattleDriver, LoadedDice
from tests.ui.reading import words_on

MOST_STEPS = 500
TERMS = Terms(7, "veteran")


class Campaigner(BattleDriver):
    @cached_property
    def flow(self):
        return Flow(self.app)

    @property
    def campaign(self):
        return self.screen.campaign

    @property
    def moment(self):
        return self.screen.tale.values

    @property
    def on_the_table(self):
        return words_on(self.screen.tale)

    def take_up(self, dice=()):
        """The campaign last played, read again from its file. Whatever was open is closed first."""
        self.flow.title()
        self.click_spot(self.screen.widget, "campaign")
        self.click_spot(self.screen.widget, "continue:0")
        if dice:
            self.campaign._game.dice = LoadedDice(dice)
        self.wait()

    def wait(self):
        def is_wanted():
            if self.screen.marshal.courier.is_away:
                time.sleep(0.05)
            return self.app.overlays or not self.screen.is_busy

        self.until(is_wanted, seconds=1)

    def go_on(self, times=1):
        for _ in range(times):
            self.press("space")
            self.wait()

    def on_to(self, place):
        """Roll by roll, and with the first option of any choice."""
        for _ in range(MOST_STEPS):
            self.wait()
            if self.screen.place is place:
                return
            is_a_choice = isinstance(self.screen.teller.asked, Choose)
            self.press("return" if self.screen.place is Place.MARKET else "1" if is_a_choice else "space")
        raise AssertionError(f"it never came to the {place}")

    def stand_fast(self, decisions=MOST_STEPS):
        """In a battle: end each phase, and take the first answer to any question."""
        self.set_pace(Pace.INSTANT)
        for _ in range(decisions):
            self.settle()
            if self.battle.over:
                return
            self.press("1" if self.screen.prompt_bar.values else "space")

    def on_from_the_battle(self):
        assert self.battle.over
        self.press("space")
        result = self.screen
        for _ in range(MOST_STEPS):
            if self.screen is not result:
                return
            self.press("1" if result.shown.question else "return")
        raise AssertionError("the result screen leads nowhere")


def begun(rivals=1):
    """A kept campaign of small warbands, on the eve of its first battle."""
    rosters = [Bench(ours()).season.roster(0) for ours in (mercenaries, orcs, skaven, witch_hunters)]
    entrants = [Entrant(each.list.title(), each) for each in rosters[: 1 + rivals]]
    campaign = Campaign(Saved(TERMS, 0, opening(entrants, 20), (), ()), folder.new_path("test"))
    while campaign.waits_for is not Wait.BATTLE:
        campaign.delegate()
    return campaign


def staged(bench, *tasks, goal=20):
    """A kept campaign with only these things to do, and then the end of the round."""
    season = replace(bench.season, goal=goal, agenda=(*tasks, task(Do.END_ROUND, 0)))
    campaign = Campaign(Saved(TERMS, 0, season, (), ()), folder.new_path("test"))
    campaign.save()
    return campaign
