"""What each format stored, and a record that it wrote.

`python -m tests.scenarios.records.fixtures` writes those that the present format lacks, and adds what is new
to each listing. `--replace` writes them all again, which is only for a format that has never been released.
"""

import json
import sys
from enum import Enum
from pathlib import Path
from typing import Literal, get_args, get_origin

from msgspec.structs import fields

from game.ai import player_for
from game.engine.journal import Rolled
from game.engine.requests import Roll
from game.engine.shelf import types_within
from game.scenarios.records import SUFFIX, Record, Summary, write_record
from game.scenarios.records.envelope import VERSION
from game.scenarios.records.file import StoredGame, stored_types
from game.scenarios.scenario import load_scenario, shipped_scenarios
from game.scenarios.systems import RULESETS

FOLDER = Path(__file__).parent / "formats"
PRESENT = FOLDER / str(VERSION)
FEWEST_ROUNDS = 4


def types_of(ruleset):
    return {**types_within(StoredGame, Summary), **stored_types(ruleset)}


def layout(types):
    """By type and field, the values that it may hold if they are a fixed few."""
    return {
        name: {field.encode_name: sorted(set(_values_in(field.type)), key=str) for field in fields(shape)}
        for name, shape in sorted(types.items())
    }


def required(types):
    return {
        name: {each.encode_name for each in fields(shape) if each.required} for name, shape in types.items()
    }


def breaks_of(listing, types):
    return list(breaks(json.loads(listing.read_text("utf-8")), layout(types), required(types)))


def write_listing(listing, types, replace):
    """Never so as to hide a break."""
    if replace or not listing.exists() or not breaks_of(listing, types):
        lines = ",\n".join(f'  "{name}": {json.dumps(held)}' for name, held in layout(types).items())
        listing.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def breaks(stored, now, needed):
    """Each way in which what was stored under one layout would not open under another."""
    for name, old in stored.items():
        if name not in now:
            yield f"the type {name} is gone"
            continue
        yield from (f"{name}.{field} is new and has no default" for field in sorted(needed[name] - set(old)))
        for field, values in old.items():
            if field not in now[name]:
                yield f"{name}.{field} is gone"
            elif now[name][field]:
                lost = [value for value in values if value not in now[name][field]]
                yield from (f"{name}.{field} can no longer be {value!r}" for value in lost)


def _values_in(annotation):
    if get_origin(annotation) is Literal:
        yield from get_args(annotation)
    elif isinstance(annotation, type) and issubclass(annotation, Enum):
        yield from (member.value for member in annotation)
    else:
        for argument in get_args(annotation):
            yield from _values_in(argument)


def short_game(ruleset):
    """Of the last of its scenarios that lasts long enough."""
    scenarios = (
        each for each in map(load_scenario, reversed(shipped_scenarios())) if each.ruleset == ruleset
    )
    return next(record for record in map(_a_few_rounds, scenarios) if record.under_way)


def _a_few_rounds(scenario):
    """Stopped between two rolls of one ruling."""
    setup, levels = scenario.setup(), ("veteran", "veteran")
    game, players = setup.game(1), [player_for(levels[side], side, 1, scenario.ruleset) for side in (0, 1)]
    while game.pending:
        has_rolled = any(isinstance(entry, Rolled) for entry in game.actions[-1].entries)
        if (
            has_rolled
            and isinstance(game.pending, Roll)
            and game.ruleset.moment(game.state).round >= FEWEST_ROUNDS
        ):
            break
        if not game.step():
            game.answer(players[game.pending.side].answer(game.state, game.pending))
    return Record.of(scenario.match(setup.option_values(), levels, 1), game)


def write(replace):
    for ruleset in RULESETS:
        write_listing(PRESENT / f"{ruleset}.json", types_of(ruleset), replace)
        if replace or not (PRESENT / f"{ruleset}{SUFFIX}").exists():
            write_record(PRESENT / f"{ruleset}{SUFFIX}", short_game(ruleset))
            print(f"Wrote format {VERSION} of {ruleset}.")


if __name__ == "__main__":
    write(replace="--replace" in sys.argv)
