"""Adding, copying, moving, turning and removing what stands on the table."""

import math
from collections.abc import Collection

from msgspec.structs import replace

from game.rules.common.words import inches
from game.rules.ruleset import SIDES
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.kit import Warrior
from game.rules.skirmish.leading import followers
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.ruleset import muster
from game.rules.skirmish.state import Counter, State
from game.scenarios.lessons.stagers import SIDE_NAMES
from game.scenarios.sandbox.editing import NO_SIDE, RETURNING
from game.scenarios.sandbox.fields import refusal, unused_name
from game.scenarios.sandbox.workshop import Edit, Handle
from game.scenarios.skirmish.parts import Carry, Drop
from game.scenarios.skirmish.placing import POINTERS
from game.scenarios.skirmish.warbands import MOST_MODELS
from game.scenarios.skirmish.workshop.footing import put_down, refooted
from game.scenarios.skirmish.workshop.stock import SHARD, Goods, goods
from game.table.geometry import Point, heading, offset, on_grain

CARRYING = (Carry(), Drop())
FILES, FILE_WIDTH, RANK_DEPTH = 5, 1.7, 2.2  # of a warband that is put down whole


def add(state: State, key: str, side: int, at: Point) -> Edit:
    if key == SHARD.key:
        return lay_shard(state, at)
    if key.startswith(RETURNING):
        return _bring_back(state, state.models[int(key.removeprefix(RETURNING))], at)
    wanted, facing = goods()[key], _facing_the_enemy(state, side, at)
    if wanted.called:
        return _add_warband(state, wanted, side, at, facing)
    state, model = _stand(state, wanted.warriors[0], side, at, facing)
    return Edit(state, f"{model.name} is added to {state.setting.warbands[side]}.", Handle(model.id))


def sample(state: State, key: str, side: int) -> State:
    if key.startswith(RETURNING):
        absent = state.models[int(key.removeprefix(RETURNING))]
        return replace(state, models=(replace(absent, state=Fate.UNHARMED),))
    return replace(state, models=muster([[]] * side + [goods()[key].warriors[:1]]))


def lay_shard(state: State, at: Point) -> Edit:
    shard = Counter(len(state.counters), on_grain(state.table.clamped(at, 0)))
    return Edit(with_carrying(state).put(shard), "A shard is laid down.", Handle(shard.id, is_counter=True))


def with_carrying(state: State) -> State:
    """With the rules by which counters are picked up and dropped."""
    have = state.setting.objectives
    lacking = (part for part in CARRYING if type(part) not in map(type, have))
    return replace(state, setting=replace(state.setting, objectives=(*have, *lacking)))


def copy(state: State, model: Model) -> Edit:
    kit, base = model.whole_kit or model.kit, model.placed
    mount = model.mount.warrior if model.mount else None
    warrior = replace(model.warrior, kit=kit, spells=model.spells, mount=mount)
    state, twin = _stand(
        state, warrior, model.side, offset(base.at, base.facing + 90, FILE_WIDTH), base.facing
    )
    return Edit(state, f"{twin.name} is added, as a copy of {model.name}.", Handle(twin.id))


def move(state: State, model: Model, to: Point) -> Edit:
    """His animals come too, if they find room."""
    string = state.led_by(model)
    alone = state.put(*(animal.taken_off(Where.WAITING) for animal in string))
    moved = put_down(alone, model, to, model.placed.facing)
    if (
        string
        and not moved.placed.aloft
        and (led := followers(state, model, moved.placed, (model.at, moved.at)))
    ):
        state = state.put(moved, *led)
    else:
        state = state.put(moved := put_down(state, model, to, model.placed.facing))
    return Edit(state, f"{model.name} is moved {inches(math.dist(model.at, moved.at))}.", Handle(model.id))


def turn(state: State, model: Model, facing: float) -> Edit:
    turned = refooted(state, model, facing)
    turned = replace(turned, bolting=None if model.bolting is None else turned.placed.facing)
    return Edit(state.put(turned), f"{model.name} is turned.", Handle(model.id))


def take_off(state: State, model: Model, where: Where) -> State:
    """With his mount. What he carried stays behind."""
    dropped = (Counter(counter.id, model.at) for counter in state.carried_by(model))
    gone = (replace(each, left_on=state.turn).taken_off(where) for each in (model, model.mount) if each)
    return state.put(*dropped, *gone)


def strike_off(state: State, *ids: int) -> State:
    """They stay in the state, so that earlier rulings can name them, but nothing counts or points to them."""
    for id in ids:
        warrior = replace(state.models[id].warrior, spells=(), mount=None)
        state = state.put(Model.of(warrior, id, NO_SIDE).taken_off(Where.LEFT))
    return state.put(*(_forgetting(model, ids) for model in state.models))


def remove(state: State, model: Model) -> Edit:
    ids = [each.id for each in (model, model.mount) if each]
    return Edit(strike_off(take_off(state, model, Where.LEFT), *ids), f"{model.name} is removed.")


def without_counters(state: State, unwanted: Collection[Counter]) -> State:
    kept = (counter for counter in state.counters if counter not in unwanted)
    return replace(state, counters=tuple(replace(counter, id=id) for id, counter in enumerate(kept)))


def enlisted(state: State, warrior: Warrior, side: int) -> tuple[State, Model]:
    """With a model for him, under a name of its own, and not yet on the table."""
    if sum(model.side in SIDES for model in state.models) >= MOST_MODELS:
        raise refusal(f"A table holds {MOST_MODELS} models at most.")
    name = unused_name(warrior.name, [model.name for model in state.models if model.side in SIDES])
    model = Model.of(replace(warrior, name=name), len(state.models), side)
    return replace(state, models=(*state.models, model)), model


def _stand(
    state: State, warrior: Warrior, side: int, at: Point, facing: float, may_climb: bool = True
) -> tuple[State, Model]:
    state, model = enlisted(state, warrior, side)
    if warrior.mount:
        state, animal = enlisted(state, warrior.mount, side)
        state, model = state.put(animal.taken_off(Where.RIDDEN)), model.astride(animal)
    model = put_down(state, model, at, facing, may_climb)
    return state.put(model), model


def _add_warband(state: State, warband: Goods, side: int, at: Point, facing: float) -> Edit:
    """In ranks, with its riders in front. A side that has no name of its own takes the warband's."""
    for place, warrior in enumerate(sorted(warband.warriors, key=lambda each: each.mount is None)):
        rank, file = divmod(place, FILES)
        spot = offset(offset(at, facing, -rank * RANK_DEPTH), facing + 90, (file - FILES // 2) * FILE_WIDTH)
        state, _ = _stand(state, warrior, side, spot, facing, may_climb=False)
    names = state.setting.warbands
    if names[side] == SIDE_NAMES[side] and warband.called not in names:
        state = renamed_side(state, side, warband.called)
    return Edit(state, f"{warband.called} are added, {len(warband.warriors)} strong.")


def renamed_side(state: State, side: int, name: str) -> State:
    one, other = state.setting.warbands
    return replace(state, setting=replace(state.setting, warbands=(one, name) if side else (name, other)))


def _bring_back(state: State, model: Model, at: Point) -> Edit:
    fresh = replace(
        Model.of(model.warrior, model.id, model.side), spells=model.spells, whole_kit=model.whole_kit
    )
    if model.mount:
        animal = Model.of(model.mount.warrior, model.mount.id, model.mount.side)
        state, fresh = state.put(animal.taken_off(Where.RIDDEN)), fresh.astride(animal)
    carried = (replace(counter, taken_by=None) for counter in state.carried_by(model))
    state = state.put(put_down(state, fresh, at, _facing_the_enemy(state, model.side, at)), *carried)
    return Edit(state, f"{model.name} is put on the table.", Handle(model.id))


def _facing_the_enemy(state: State, side: int, at: Point) -> float:
    nearest = min(state.warriors(1 - side), key=lambda enemy: math.dist(enemy.at, at), default=None)
    return round(heading(at, nearest.at) / 15) * 15.0 if nearest else 180.0 * side


def _forgetting(model: Model, ids: Collection[int]) -> Model:
    if model.drover in ids:
        model = model.unled()
    return replace(model, **{key: None for key in POINTERS if getattr(model, key) in ids})
