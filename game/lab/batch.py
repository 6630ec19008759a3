"""Many games of one set-up, played by the computer."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import random_stream
from game.scenarios.match import Match
from game.scenarios.scenario import Setup

SEEDS = 2**48


class Batch(Struct, frozen=True):
    """All by value, so that any machine can play it. Games are numbered from 1.

    `match` holds the AI levels and the seed from which each game's is drawn. With `swap`, the players
    change sides every other game. `settings` are what a sweep has varied.
    """

    setup: Setup
    match: Match
    games: int
    swap: bool = False
    settings: dict[str, str] = {}

    @property
    def label(self) -> str:
        return ", ".join(f"{name}={value}" for name, value in self.settings.items())

    def seed_of(self, number: int) -> int:
        """It depends on no setting, so the games of a sweep are paired."""
        return int(random_stream(self.match.seed, f"game {number - 1}").random() * SEEDS)

    def players_in(self, number: int) -> tuple[int, int]:
        """For each side, its player's place among the levels."""
        return (1, 0) if self.swap and number % 2 == 0 else (0, 1)

    def match_of(self, number: int) -> Match:
        one, other = (self.match.players[place] for place in self.players_in(number))
        return replace(self.match, players=(one, other), seed=self.seed_of(number))

    def name_of(self, number: int) -> str:
        """For its files. It holds the seed, so that another batch kept in the same folder leaves it alone."""
        match = self.match_of(number)
        values = ("".join(filter(str.isalnum, Path(value).stem)) for value in self.settings.values())
        place = f"{number:0{len(str(self.games))}}"
        return "-".join([Path(match.scenario).stem, *values, place, *match.players, str(match.seed)])
