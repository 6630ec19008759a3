"""A game's record: its set-up and every answer, by value."""

import msgspec
from msgspec import Struct

from game.engine.game import Game
from game.engine.record import Answer, answers_in, replay
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import State
from game.scenarios.scenario import Setup

FORMAT_VERSION = 1


class Record(Struct, frozen=True):
    setup: Setup
    answers: list[Answer]
    version: int = FORMAT_VERSION

    @classmethod
    def of(cls, setup: Setup, game: Game[State]) -> "Record":
        return cls(setup, answers_in(game.entries()))

    @classmethod
    def decode(cls, content: bytes) -> "Record":
        return msgspec.json.decode(content, type=cls)

    def encode(self) -> bytes:
        return msgspec.json.encode(self, order="deterministic")

    def replay(self) -> Game[State]:
        return replay(SKIRMISH, self.setup.opening(), self.answers)
