"""Plans that any order may use, and the first checks on every order."""

from msgspec import Struct

from game.engine.requests import Refusal, Step
from game.rules.common.words import inches
from game.rules.skirmish.catalogue import Spell
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import State
from game.table.bases import Base
from game.table.geometry import length
from game.table.paths import Arrival, Route


class Change(Struct, frozen=True):
    """A plan with no dice in it: the models become as given."""

    rule: str
    who: int | None
    text: str
    evidence: tuple[object, ...]
    whom: int | None = None

    def carry_out(self, state: State) -> Step[State]:
        return (yield from state.after(self.rule, self.who, self.text, *self.evidence, whom=self.whom))


class Casting(Struct, frozen=True):
    """A spell, and all that has been measured for it."""

    caster: Model
    spell: Spell
    target: Model | None = None
    landing: Base | None = None
    evidence: tuple[object, ...] = ()
    way: Arrival | None = None  # that a called target goes
    prey: Model | None = None  # that it charges

    @property
    def victim(self) -> Model:
        assert self.target is not None
        return self.target


def on_table(state: State, id: int) -> Model:
    if not 0 <= id < len(state.models):
        raise Refusal("turn.sequence", "There is no such model.")
    if state.models[id].base is None:
        raise Refusal("turn.sequence", "{who} is not on the table.", id)
    return state.models[id]


def covered(route: Route) -> str:
    """How far a route goes, whatever it costs."""
    return inches(length(route.points))
