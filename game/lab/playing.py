"""One game of a batch, in whichever process plays it."""

import time
import traceback
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct

from game.ai import player_for
from game.engine.game import Game
from game.lab.batch import Batch
from game.lab.observing import Observation, Observer
from game.scenarios.records import Record, RecordWriter

MOST_ACTIONS = 2_000_000  # far more than the longest game that a scenario can ask for


class Job(NamedTuple):
    """A game of one of an experiment's batches."""

    batch: int
    number: int
    wants_record: bool = False


class Failure(Struct, frozen=True):
    error: str
    traceback: str = ""


class Played(Struct, frozen=True):
    """A game that failed always brings its record, as far as it got, if that can be stored."""

    job: Job
    ending: Observation | Failure
    record: bytes = b""
    cpu_seconds: float = 0.0


def play(batch: Batch, job: Job) -> Played:
    started, game = time.process_time(), None
    try:
        game = batch.setup.game(batch.seed_of(job.number))
        _play_out(batch, job.number, game)
        observation = Observer(batch.setup.ruleset, game).observation()
        seconds = time.process_time() - started
        return Played(
            job, observation, _record(batch, job.number, game) if job.wants_record else b"", seconds
        )
    except Exception as error:
        failure, record = Failure(f"{type(error).__name__}: {error}", traceback.format_exc()), b""
        with suppress(Exception):
            record = _record(batch, job.number, game) if game else b""
        return Played(job, failure, record, time.process_time() - started)


def _play_out(batch: Batch, number: int, game: Game[Any]) -> None:
    match = batch.match_of(number)
    players = [player_for(level, side, match.seed, match.ruleset) for side, level in enumerate(match.players)]
    while choose := game.advance():
        if len(game.actions) > MOST_ACTIONS:
            raise RuntimeError("the game goes round in circles")
        game.answer(players[choose.side].answer(game.state, choose))


def _record(batch: Batch, number: int, game: Game[Any]) -> bytes:
    return RecordWriter().encode(Record.of(batch.match_of(number), game))
