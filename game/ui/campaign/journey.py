"""Which of a campaign's screens leads to which."""

from functools import partial
from pathlib import Path
from typing import Any, Protocol

from game.campaign import folder
from game.campaign.running import Campaign
from game.engine.game import Game, Place
from game.scenarios.match import Match
from game.scenarios.records import Record
from game.scenarios.skirmish.warbands import Warband
from game.ui.app import App
from game.ui.campaign import field
from game.ui.campaign.founding import NewCampaign
from game.ui.campaign.screen import CampaignScreen, Ways
from game.ui.campaign.shelf import CampaignShelf
from game.ui.saves import check_players
from game.ui.screens.page import Deed


class Elsewhere(Protocol):
    """The rest of the window."""

    def title(self) -> None: ...

    def warbands(self) -> None: ...

    def rulebook(self, rule: str = "") -> None: ...

    def replay(self, record: Record, back: Deed | None = None) -> None: ...

    def battle(
        self, match: Match, game: Game[Any], seen: Place | None = None, *, stakes: field.Stakes | None = None
    ) -> None: ...


class Journey:
    def __init__(self, app: App, elsewhere: Elsewhere) -> None:
        self._app, self._elsewhere = app, elsewhere

    def shelf(self) -> None:
        """Or a new campaign, while there is none to take up."""
        if not folder.kept_campaigns():
            self.new()
            return
        self._app.show(CampaignShelf(self._app, self.take_up, self.new, self._elsewhere.title))

    def take_up(self, path: Path) -> None:
        self.enter(Campaign.open(path))

    def new(self, warband: Warband | None = None) -> None:
        back = self.shelf if folder.kept_campaigns() else self._elsewhere.title
        self._app.show(NewCampaign(warband, self.enter, self._elsewhere.warbands, back))

    def enter(self, campaign: Campaign, has_seen_the_loot: bool = False) -> None:
        def replay(record: Record) -> None:
            self._elsewhere.replay(record, partial(self.enter, campaign))

        ways = Ways(
            partial(self._battle, campaign), replay, self._elsewhere.rulebook, self.shelf, self.take_up
        )
        self._app.show(CampaignScreen(self._app, campaign, ways, has_seen_the_loot))

    def _battle(self, campaign: Campaign, player: str, begun: Record | None) -> None:
        def onward(game: Game[Any]) -> None:
            campaign.conclude(game)
            self.enter(campaign, has_seen_the_loot=True)

        stakes = field.Stakes(field.path_of(campaign, campaign.season.round), onward)
        if begun is None:
            self._elsewhere.battle(*campaign.fixture.begin(player), stakes=stakes)
            return
        check_players(begun)
        game, seen, notice = begun.resume()
        self._elsewhere.battle(begun.match, game, seen, stakes=stakes)
        if notice:
            self._app.tell("The rules have changed", notice)
