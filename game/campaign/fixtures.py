"""A campaign's battle, as a skirmish to be played."""

from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.ai import player_for
from game.campaign.file import Terms
from game.engine.dice import random_stream
from game.engine.game import Game
from game.rules.campaign.fielding import fielded
from game.rules.campaign.season import Season
from game.rules.ruleset import SIDES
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

    def played_out(self) -> tuple[Match, Game[Any]]:
        """By the AI on both sides."""
        match, game = self.begin(self.level)
        game.play([player_for(level, side, self.seed) for side, level in enumerate(match.players)])
        return match, game

    def settled(self, begun: Record | None = None) -> Record:
        """Played out, from its start or from where it has got to."""
        if begun is None:
            return Record.of(*self.played_out())
        game = begun.resume().game
        game.play([player_for(self.level, side, self.seed) for side in SIDES])
        return Record.of(begun.match, game)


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
