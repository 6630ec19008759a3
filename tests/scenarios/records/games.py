"""Short games to save, and ways to tamper with their files."""

import gzip
import json
from functools import cache
from pathlib import Path

import msgspec

from game.ai import player_for
from game.engine.dice import SeededDice
from game.engine.game import Game, Place
from game.engine.journal import Rolled
from game.files.typed import convert
from game.rules.skirmish import blows
from game.rules.skirmish.ruleset import SKIRMISH
from game.scenarios.match import PERSON, Match
from game.scenarios.records import Record, RecordWriter, Summary
from game.scenarios.records.envelope import sealed
from game.scenarios.records.file import decode
from game.scenarios.skirmish.lesson import Lesson
from game.scenarios.skirmish.staging import stage
from game.table.tiled import TableMap

SEED = 2


@cache
def brawl():
    """Three against three in contact, played out by the AI and read back from its file's content."""
    models = [
        {"name": f"{name} {n + 1}", "side": side, "at": [8 + side, 5 + 2 * n], "gear": ["sword"]}
        for side, name in enumerate(("Blue", "Orange"))
        for n in range(3)
    ]
    written = {
        "title": "Brawl",
        "shows": ["turn.sequence"],
        "steps": [{"caption": "Go."}],
        "models": models,
        "rout": True,
    }
    state = stage(convert(written, Lesson), Path())

    game = Game(SKIRMISH, state, SeededDice(SEED))
    game.play([player_for("veteran", side, SEED) for side in (0, 1)])
    match = Match("Brawl", TableMap(state.setting.battlefield), (PERSON, "veteran"), SEED)
    return reloaded(Record.of(match, game))


@cache
def mid_blow():
    """The brawl, just after a roll to hit that has hit, and before the rest of that ruling."""
    record = brawl()
    place = next(
        Place(number, at + 1)
        for number, action in enumerate(record.actions)
        for at, entry in enumerate(action.entries)
        if isinstance(entry, Rolled) and entry.rule == "melee.hit" and entry.account.passed
    )
    return reloaded(Record.of(record.match, record.resume(place).game))


def reloaded(record):
    return decode(RecordWriter().encode(record))


def make_blows_need(monkeypatch, score):
    """As a later release might correct a rule."""
    monkeypatch.setattr(blows, "to_hit_in_melee", lambda skill, against: score)


def document_of(record):
    return json.loads(gzip.decompress(RecordWriter().encode(record)))


def resealed(document):
    """As a faulty or newer program would write it."""
    return sealed(msgspec.convert(document["summary"], Summary), json.dumps(document["game"]).encode())


def mutate(document, stream):
    """Change, drop or copy one value, anywhere in it."""
    holder, key = stream.choice(list(_places(document)))
    old = holder[key]
    likely = [old + 1, old - 1, -old, old * 1000] if isinstance(old, int | float) else []
    likely += [{"@": max(0, old["@"] - 1)}] if isinstance(old, dict) and "@" in old else []
    odd = [None, True, -1, 0, 7, 10**30, 1e300, "", "x", "{", "{who.x}", [], [[]], {}, {"@": 10**6}]
    if stream.random() < 0.15:
        del holder[key]
    elif isinstance(holder, list) and stream.random() < 0.15:
        holder.insert(key, old)
    else:
        holder[key] = stream.choice(likely if likely and stream.random() < 0.7 else odd)


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])
