"""The file of the first game: its table, its chapters, its words and its loaded dice."""

import math
from functools import cache
from typing import Any, Literal

from msgspec import Struct

from game.engine.dice import Faces
from game.engine.requests import Roll
from game.files.places import ASSETS, MAPS
from game.files.reading import read_toml
from game.files.typed import Written
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.state import Setting, State
from game.scenarios.match import Match
from game.scenarios.skirmish.parts import AnyPart, Position
from game.scenarios.skirmish.placing import named
from game.table.geometry import Point
from game.table.tiled import load_map
from game.ui.first_game import PLAYERS, SCENARIO

FILE = ASSETS / "first-game.toml"
NO_NIGHTFALL = 1000  # rounds


class Load(Written, frozen=True):
    """The faces of a rule's rolls that have as many dice, for anybody or for one model."""

    rule: str
    faces: Faces
    who: str = ""

    def fits(self, state: State, roll: Roll) -> bool:
        roller = "" if roll.who is None else state.models[roll.who].name
        return self.rule == roll.rule and self.who in ("", roller) and roll.dice.can_show(self.faces)


class Goal(Written, frozen=True):
    """All that it gives must be true of the hero, but for `out`, which names a foe."""

    near: Point | None = None
    within: float = 0
    leads: str = ""
    rides: bool | None = None
    out: str = ""
    wins: bool = False

    def is_met(self, state: State, hero: Model) -> bool:
        return (
            (not self.near or (hero.base is not None and math.dist(hero.at, self.near) <= self.within))
            and (not self.leads or any(animal.name == self.leads for animal in state.led_by(hero)))
            and self.rides in (None, hero.mount is not None)
            and (not self.out or named(state, self.out).where is Where.OUT)
            and (not self.wins or (state.outcome is not None and state.outcome.winner == hero.side))
        )


class Note(Written, frozen=True):
    """The game waits while it is read: after a rule's event or roll, or else as its step opens."""

    title: str
    say: str
    after: str = ""
    after_roll: str = ""
    points: Literal["", "umpire", "phases"] = ""
    names: tuple[str, ...] = ()


class Step(Written, frozen=True):
    """With nothing to `click`, it is only watched."""

    title: str
    until: Goal
    click: str | Point = ""
    tool: str = ""
    say: str = ""
    then: str = ""
    far: str = ""
    no_charge: str = ""
    asked: str = ""
    notes: tuple[Note, ...] = ()
    foe: tuple[dict[str, Any], ...] = ()
    dice: tuple[Load, ...] = ()


class Chapter(Written, frozen=True):
    name: str
    icon: str
    steps: tuple[Step, ...]


class Words(Written, frozen=True):
    """Those that any step may need."""

    watching: str
    no_charge: str
    moved: str
    far: str
    read_first: str
    not_now: str
    dead_end: str
    changed: str


class Script(Written, frozen=True):
    title: str
    summary: str
    map: str
    hero: str
    parts: tuple[AnyPart, ...]
    position: Position
    usual_face: int
    dice: tuple[Load, ...]
    words: Words
    ending: Note
    chapters: tuple[Chapter, ...]


class Story(Struct, frozen=True):
    script: Script
    match: Match
    opening: State
    hero: int
    steps: tuple[Step, ...]

    def chapter_of(self, step: Step) -> int:
        return next(number for number, each in enumerate(self.script.chapters) if step in each.steps)

    def faces_for(self, step: Step, state: State, roll: Roll) -> Faces:
        loads = (load.faces for load in (*step.dice, *self.script.dice) if load.fits(state, roll))
        return next(loads, (self.script.usual_face,) * roll.dice.count)


@cache
def shipped_story() -> Story:
    script = read_toml(FILE, Script)
    table_map = load_map(MAPS / script.map)
    # As practice, the fall of the last thief does not end the game before the mule is home.
    setting = Setting(
        table_map.battlefield,
        script.position.sides,
        objectives=script.parts,
        rounds=NO_NIGHTFALL,
        practice=True,
    )
    opening = script.position.laid_out(setting)
    match = Match(script.title, table_map, PLAYERS, summary=script.summary, scenario=SCENARIO)
    steps = tuple(step for chapter in script.chapters for step in chapter.steps)
    return Story(script, match, opening, named(opening, script.hero).id, steps)
