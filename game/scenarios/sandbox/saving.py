"""Saves a sandbox as a lesson or a scenario. Nothing is written until it is known to work."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import tomli_w

from game.engine.game import Game
from game.engine.journal import Chosen, Entry, Rolled, rules_named
from game.engine.requests import Refusal
from game.files.errors import BadInput
from game.files.reading import FORMAT_VERSION
from game.files.typed import convert
from game.files.writing import write_atomically
from game.rules import rulebook
from game.scenarios.lessons.playing import Director, perform_file
from game.scenarios.lessons.script import Beat
from game.scenarios.match import Match
from game.scenarios.sandbox.scripting import Scribe, since_last_edit
from game.scenarios.sandbox.workshop import Table, workshop_for
from game.scenarios.scenario import load_scenario
from game.scenarios.systems import System, system

MAP_SUFFIX = ".map.tmx"  # so that a copy never hides a shipped map
SUMMARY = "A position that was made in the sandbox. Rout the enemy."
END_PHASE = {"do": "end-phase"}
LONGEST_LINE = 110
# tomli-w gives each item of a list a line. It escapes a string's newlines, so this finds nothing else.
SPREAD_LIST = re.compile(r"\[\n((?: ++[^\n\]{][^\n]*+(?<=,)\n)++) *\]")


class _Bundle(NamedTuple):
    """A file to be written, and the map that it stands on: a shipped one's name, or a copy."""

    path: Path
    map: str | bytes

    @property
    def map_name(self) -> str:
        return self.map if isinstance(self.map, str) else self.path.stem + MAP_SUFFIX

    def write(self, table: Table, folder: Path) -> Path:
        if isinstance(self.map, bytes) and table.get("map") == self.map_name:
            write_atomically(folder / self.map_name, self.map)
        write_atomically(folder / self.path.name, as_toml(table).encode())
        return folder / self.path.name

    def save(self, table: Table, check: Callable[[Path], object]) -> None:
        with TemporaryDirectory() as trial:
            try:
                check(self.write(table, Path(trial)))
            except BadInput as error:
                raise BadInput(str(error).replace(trial, str(self.path.parent))) from None
        self.write(table, self.path.parent)


def save_lesson(match: Match, game: Game[Any], title: str, path: Path) -> None:
    """The position after the last edit, and what has been played from it."""
    ruleset, workshop = system(match.ruleset), workshop_for(match.ruleset)
    played = since_last_edit(ruleset.rules, game.actions)
    start = played[0].before
    try:
        workshop.check_playable(start)
    except Refusal as refusal:
        raise BadInput(refusal.reason) from None
    bundle = _Bundle(path, workshop.map_file(start, match.table_map))
    head = {"version": FORMAT_VERSION, "title": title, "ruleset": match.ruleset, "shows": ["?"]}
    table = head | workshop.writing.as_lesson(start, bundle.map_name)
    steps = Scribe(ruleset.rules, workshop, start).steps(played)
    with TemporaryDirectory() as trial:
        bundle.write(table, Path(trial))
        staged = ruleset.stager.stage(convert(_unversioned(table), ruleset.stager.shape), Path(trial))
    shows, steps, end = _rehearsed(ruleset, staged, steps, title)
    bundle.save(
        table | {"shows": shows, "steps": steps} | workshop.writing.expected(staged, end), perform_file
    )


def save_scenario(match: Match, game: Game[Any], title: str, path: Path) -> None:
    """The position as it now stands."""
    workshop, summary = workshop_for(match.ruleset), match.summary or SUMMARY
    bundle = _Bundle(path, workshop.map_file(game.state, match.table_map))
    position = workshop.writing.as_scenario(game.state, bundle.map_name)
    head = {"version": FORMAT_VERSION, "name": title, "summary": summary, "ruleset": match.ruleset}
    bundle.save(head | position, lambda trial: load_scenario(str(trial)).setup())


def as_toml(table: Table) -> str:
    """With each list on one line, if that is not too long."""

    def joined(found: re.Match[str]) -> str:
        items = (item.strip() for item in found[1].split(",\n")[:-1])
        line = f"[{', '.join(items)}]"
        return line if len(line) <= LONGEST_LINE else found[0]

    return SPREAD_LIST.sub(joined, SPREAD_LIST.sub(joined, tomli_w.dumps(table)))


def _unversioned(table: Table) -> Table:
    """As the stager's shape takes it, which wants a step."""
    return {key: value for key, value in table.items() if key != "version"} | {"steps": [{"caption": ""}]}


def _rehearsed(
    ruleset: System, start: Any, steps: list[Table], title: str
) -> tuple[list[str], list[Table], Any]:
    """The rules that fire, that of the last chart or else the last roll first; the steps; and their end.

    With none played, one step shows the position.
    """
    phase = ruleset.rules.moment(Director(ruleset, start).game.state).phase
    steps = steps or [{"caption": title, "until": phase}]
    steps = _without_idle_steps(ruleset, start, steps)
    entries, end = _played(ruleset, start, steps)
    fired = dict.fromkeys(
        rule for entry in entries for rule in rules_named(entry) if rule in rulebook.rules()
    )
    opening, *rest = fired
    rolls = [entry for entry in entries if isinstance(entry, Rolled)]
    charted = [rolled for rolled in rolls if rolled.account.lit_row is not None]
    crux = [rolled.rule for rolled in (charted or rolls)[-1:]]
    return list(dict.fromkeys([*crux, *rest, opening])), steps, end


def _played(ruleset: System, start: Any, steps: list[Table]) -> tuple[list[Entry], Any]:
    director = Director(ruleset, start)
    entries = [entry for step in steps for entry in director.play(convert(step, Beat))]
    director.check_finished()
    return entries, director.state


def _without_idle_steps(ruleset: System, start: Any, steps: list[Table]) -> list[Table]:
    """A lesson ends phases by itself. Steps that do no more are left out, if it then plays just the same."""

    def course_of(script: list[Table]) -> object:
        entries, end = _played(ruleset, start, script)
        return [entry for entry in entries if not isinstance(entry, Chosen)], end

    kept = [step for step in steps[:-1] if "dice" in step or step.get("order") != END_PHASE] + steps[-1:]
    with suppress(BadInput):
        if kept != steps and course_of(kept) == course_of(steps):
            return kept
    return steps
