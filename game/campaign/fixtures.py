"""A campaign's battle, as a skirmish to be played."""

import math
import time
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.ai import player_for
from game.campaign.file import Terms
from game.engine.dice import random_stream
from game.engine.game import Game
from game.rules.campaign.fielding import fielded
from game.rules.campaign.season import Season
from game.rules.ruleset import SIDES
from game.rules.skirmish.ruleset import SKIRMISH
from game.scenarios.match import Match
from game.scenarios.records import Record
from game.scenarios.skirmish.scenario import SkirmishScenario, load_skirmish
from game.scenarios.skirmish.warbands import Warband, in_colour


class Fixture(Struct, frozen=True):
    """It holds no table, so it can be sent to another process."""

    scenario: str
    warbands: tuple[Warband, Warband]
    seed: int
    level: str

    @classmethod
    def of(cls, season: Season, terms: Terms) -> "Fixture":
        """The battle in hand. Its seed is fixed, so one that is begun again gets the same dice."""
        one, other = (_turned_out(season, side) for side in season.battle.sides)
        seed = int(random_stream(terms.seed, f"battle {len(season.battles)}").random() * 1_000_000)
        return cls(season.battle.scenario, (one, other), seed, terms.level)

    def begin(self, first_player: str) -> tuple[Match, Game[Any]]:
        """`first_player` is a person or an AI level."""
        scenario = _scenario(self.scenario)
        setup = scenario.campaign_setup(self.warbands)
        match = scenario.match(setup.option_values(), (first_player, self.level), self.seed)
        return match, setup.game(self.seed)


class Bulletin(NamedTuple):
    """How a battle stands: its round, and the share of each side that is left."""

    round: int = 0
    strengths: tuple[float, ...] = (1, 1)


class Bout:
    """A fixture that the AI fights on both sides, from its start or from where it has `begun`."""

    def __init__(self, fixture: Fixture, begun: Record | None = None) -> None:
        self._match, self.game = (begun.match, begun.resume().game) if begun else fixture.begin(fixture.level)
        self._players = [player_for(fixture.level, side, fixture.seed) for side in SIDES]

    def fight(self, seconds: float = math.inf) -> bool:
        """For about so long. Whether it is over. The pauses make no difference to how it goes."""
        game, until = self.game, time.perf_counter() + seconds
        while choose := game.advance():
            game.answer(self._players[choose.side].answer(game.state, choose))
            if time.perf_counter() > until:
                return False
        return True

    @property
    def bulletin(self) -> Bulletin:
        state = self.game.state
        return Bulletin(SKIRMISH.moment(state).round, tuple(SKIRMISH.strength(state, side) for side in SIDES))

    @property
    def record(self) -> Record:
        return Record.of(self._match, self.game)


def warband_of(season: Season, side: int) -> Warband:
    """All of it, as it now stands."""
    company, roster = season.companies[side], season.roster(side)
    warriors = in_colour((member.warrior for member in roster.members()), company.colour)
    return Warband(company.name, "", warriors, roster, colour=company.colour)


def _turned_out(season: Season, side: int) -> Warband:
    return replace(
        warband_of(season, side), warriors=in_colour(fielded(season, side), season.companies[side].colour)
    )


@cache
def _scenario(name: str) -> SkirmishScenario:
    return load_skirmish(name)
