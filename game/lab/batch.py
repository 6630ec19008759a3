"""Many games of one set-up, played by the computer."""

import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.ai import player_for
from game.engine.dice import random_stream
from game.engine.game import Game, Outcome
from game.engine.journal import Chosen, rules_named
from game.lab.executors import executor_for
from game.rules.ruleset import SIDES
from game.scenarios.match import Match
from game.scenarios.records import SUFFIX, Record, write_record
from game.scenarios.scenario import Setup
from game.scenarios.systems import system

SEEDS = 2**48


class Keeping(Struct, frozen=True):
    """Where each game's record is written. `match` lacks only the seed and the players."""

    folder: Path
    match: Match


class Batch(Struct, frozen=True):
    """With `swap`, the players change sides every other game."""

    setup: Setup
    levels: tuple[str, ...]
    games: int
    seed: int = 0
    swap: bool = False
    keeping: Keeping | None = None

    def seed_of(self, number: int) -> int:
        return int(random_stream(self.seed, f"game {number}").random() * SEEDS)

    def players_in(self, number: int) -> tuple[int, int]:
        """For each side, its player's place in `levels`."""
        return (1, 0) if self.swap and number % 2 else (0, 1)

    def played(self, number: int) -> Game[Any]:
        seed, players = self.seed_of(number), self.players_in(number)
        game = self.setup.game(seed)
        game.play([player_for(self.levels[players[side]], side, seed, self.setup.ruleset) for side in SIDES])
        return game

    def keep(self, number: int, game: Game[Any]) -> None:
        """Its name holds its seed, so that another batch kept in the same folder leaves it alone."""
        if self.keeping:
            seed, (one, other) = self.seed_of(number), (self.levels[at] for at in self.players_in(number))
            match = replace(self.keeping.match, players=(one, other), seed=seed)
            name = f"{Path(match.scenario).stem}-{number + 1:0{len(str(self.games))}}-{one}-{other}-{seed}"
            write_record(self.keeping.folder / f"{name}{SUFFIX}", Record.of(match, game))


class Result(Struct, frozen=True):
    """What is kept of one game. `winning_player` is a place in the batch's `levels`."""

    outcome: Outcome
    winning_player: int | None
    rounds: int
    decisions: int
    rules_fired: dict[str, int]
    cpu_seconds: float


def results(batch: Batch, jobs: int = 1) -> Iterator[Result]:
    """In the order of the games' numbers, however many processes play them."""
    executor = executor_for(min(jobs, batch.games))
    try:
        yield from executor.map(partial(result_of, batch), range(batch.games))
    finally:
        executor.shutdown(cancel_futures=True)


def result_of(batch: Batch, number: int) -> Result:
    started = time.process_time()
    game = batch.played(number)
    seconds, outcome = time.process_time() - started, game.outcome
    assert outcome is not None
    batch.keep(number, game)
    return Result(
        outcome,
        None if outcome.winner is None else batch.players_in(number)[outcome.winner],
        system(batch.setup.ruleset).rules.moment(game.state).round,
        sum(isinstance(entry, Chosen) and not entry.automatic for entry in game.entries()),
        Counter(rule for entry in game.entries() for rule in rules_named(entry)),
        seconds,
    )
