"""Many games of one set-up, played by the computer."""

import hashlib
from functools import cached_property
from pathlib import Path

from msgspec import Struct, msgpack
from msgspec.structs import replace

from game.engine.dice import random_stream
from game.lab.witnesses import Terms, witness_of
from game.scenarios.finding import name_for
from game.scenarios.match import Match
from game.scenarios.scenario import Setup

SEEDS = 2**48
DIGEST_LENGTH = 8
WARBANDS = ("warband-1", "warband-2")  # as a sweep's settings name each side's force, in every ruleset


class Batch(Struct, frozen=True, dict=True):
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
    def terms(self) -> Terms:
        return witness_of(self.setup.ruleset).terms

    @property
    def label(self) -> str:
        """As in "mules=4", or "army-2=orcs"."""
        own_names = {name: name.replace("warband", self.terms.force) for name in WARBANDS}
        return ", ".join(f"{own_names.get(name, name)}={value}" for name, value in self.settings.items())

    @property
    def scenario_name(self) -> str:
        return name_for(Path(self.match.scenario))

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
        """For its files. Only the same game of the same set-up has the same name."""
        match = self.match_of(number)
        values = ("".join(filter(str.isalnum, name_for(Path(value)))) for value in self.settings.values())
        place = f"{number:0{len(str(self.games))}}"
        return "-".join([self.scenario_name, *values, self._digest, place, *match.players, str(match.seed)])

    @cached_property
    def _digest(self) -> str:
        whole = msgpack.encode((self.setup, self.match.scenario, self.settings), order="deterministic")
        return hashlib.sha256(whole).hexdigest()[:DIGEST_LENGTH]
