"""A skirmish's models as pieces for the table view."""

from collections.abc import Iterator

from game.rules.skirmish.catalogue import Spell
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.readiness import held_back_by
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.searching import Search
from game.table.bases import Base
from game.table.geometry import Point
from game.ui.kit import palette
from game.ui.skirmish.facts import look_of
from game.ui.table.pieces import Badge, Piece

NEAR_ENOUGH = 0.15  # inches by which a click may miss a base
MAGIC = "#d9b3ff"
STATE_BADGES = {
    Fate.REARED: Badge("Rearing", "reared", palette.CHARGE),
    Fate.KNOCKED_DOWN: Badge("Down", "knocked-down", palette.CHARGE),
    Fate.STUNNED: Badge("Stunned", "stunned", palette.CHARGE),
}
MARK_BADGES = {
    Mark.HIDDEN: Badge("Hidden", "hidden", palette.MOVE),
    Mark.FLEEING: Badge("Fleeing", "fleeing", palette.BAD),
    Mark.SQUABBLING: Badge("Squabbling", "weapons"),
    Mark.STUPEFIED: Badge("Stupefied", "stunned"),
    Mark.GOADED: Badge("Goaded", "charge"),
    Mark.TRICK_RIDING: Badge("Trick riding", "trick-riding", palette.MOVE),
}


def piece_of(state: State, model: Model) -> Piece:
    carrying = len(state.carried_by(model))
    return Piece(model.id, look_of(model), model.placed, tuple(badges(state, model)), model.tied_to, carrying)


def pieces(state: State) -> dict[int, Piece]:
    return {model.id: piece_of(state, model) for model in state.on_table()}


def badges(state: State, model: Model) -> Iterator[Badge]:
    if is_searching(state, model):
        yield Badge("Searching", "search", palette.GOOD)
    if model.state in STATE_BADGES:
        yield STATE_BADGES[model.state]
    if model.bolting is not None:
        yield Badge("Bolting", "bolting")
    yield from (badge for mark, badge in MARK_BADGES.items() if model.has(mark))
    if held_back_by(state, model):
        yield Badge("Held back", "held-back", palette.BAD)
    if model.whole_kit:
        yield Badge("Disarmed", "weapons", palette.BAD)
    yield from (Badge(short_name(spell), "cast", MAGIC) for spell in model.enchantments)
    if model.base and model.base.aloft:
        yield Badge(f"{model.base.level:g} in up", "climb", palette.MOVE)
    if 0 < model.wounds < model.profile.wounds:
        yield Badge(f"{model.wounds} of {model.profile.wounds} W", "", palette.BAD)


def short_name(spell: Spell) -> str:
    """One word of its name, for a button or a badge."""
    return spell.name.removeprefix("Spell of ").split()[0]


def is_searching(state: State, model: Model) -> bool:
    return any(
        isinstance(part, Search) and part.is_searching(state, model) for part in state.setting.objectives
    )


def base_or_point(state: State, point: Point) -> Base:
    """The base at a point, or else the point itself as a base of no size."""
    model = model_at(state, point)
    return model.placed if model else Base(point, radius=0, height=0)


def model_at(state: State, point: Point) -> Model | None:
    nearest = min(state.on_table(), key=lambda model: model.placed.distance_to(point), default=None)
    return nearest if nearest and nearest.placed.distance_to(point) <= NEAR_ENOUGH else None
