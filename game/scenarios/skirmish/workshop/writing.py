"""A state as the keys of a lesson or a scenario."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game.files.errors import BadInput
from game.rules.ruleset import SIDES
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.kit import Kit, grips
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.state import ROUND_LIMIT, Do, Phase, State, Task
from game.scenarios.sandbox.fields import unused_name
from game.scenarios.sandbox.shipped import table_in_lesson
from game.scenarios.sandbox.workshop import Table
from game.scenarios.sandbox.writing import check_not_over, order_by_names, plain
from game.scenarios.skirmish.actors import Actor, in_hand
from game.scenarios.skirmish.parts import Position
from game.scenarios.skirmish.parts.part import Part
from game.scenarios.skirmish.parts.pause import ready, unpaused
from game.scenarios.skirmish.parts.position import MODELS_DUTIES, SIDES_DUTIES, Due
from game.scenarios.skirmish.placing import MEMORIES, POINTERS
from game.scenarios.skirmish.system import NAMING_KEYS
from game.scenarios.skirmish.workshop.inspecting import whole

Names = Mapping[int, str]

BLANK = Actor("")


def names_in(state: State) -> dict[int, str]:
    """Two warbands from one file have the same names."""
    names: dict[int, str] = {}
    for model in (each for each in state.models if each.side in SIDES):
        names[model.id] = unused_name(model.name, names.values())
    return names


def written_order(state: State, order: Any, names: Names) -> Table:
    return order_by_names(order, names, NAMING_KEYS)


def as_lesson(state: State, map_name: str) -> Table:
    table = table_in_lesson(state.setting.battlefield, map_name)
    return table | {"rout": not state.setting.practice} | _rules(state) | _position(state)


def as_scenario(state: State, map_name: str) -> Table:
    check_not_over(state.outcome)
    if not all(map(state.warriors, SIDES)):
        raise BadInput("A scenario needs a warrior of each side on the table.")
    rules = _rules(state)
    position = {"part": Position.__struct_config__.tag} | _position(state)
    return {"map": map_name} | rules | {"parts": [*rules.get("parts", ()), position]}


def expected(start: State, end: State) -> Table:
    """Of each model that has changed, or failing any of all."""
    told = {model.name: _result(model) for model in end.models}
    changed = {each.name: told[each.name] for each in start.models if _result(each) != told[each.name]}
    table: Table = {"expect": changed or told}
    if outcome := end.outcome:
        table["ending"] = plain({"cause": outcome.cause, "winner": outcome.winner})
    return table


def _result(model: Model) -> Table:
    if model.base is None:
        return {"where": model.where.value}
    posture = "standing" if model.state is Fate.UNHARMED else model.state.word
    return {
        "state": posture,
        "at": list(model.at),
        "wounds": model.wounds,
        "mounted": model.mount is not None,
    }


def _rules(state: State) -> Table:
    setting = state.setting
    parts = [each for each in setting.objectives if isinstance(each, Part) and not each.prepares]
    rounds = None if setting.rounds == ROUND_LIMIT else setting.rounds
    return _given({"rounds": rounds, "options": plain(setting.options), "parts": plain(parts)})


def _position(state: State) -> Table:
    state = ready(unpaused(state))
    names = names_in(state)
    agenda = [each for each in state.agenda if each.do is not Do.SET_UP]
    if agenda[0].do is Do.BEGIN_TURN:
        side, phase, *_ = *agenda[0].args, Phase.RECOVERY
        moment: Table = {"turn": state.turn + 1, "side": side, "phase": phase}
    elif state.phase is Phase.DEPLOYMENT:
        raise BadInput(
            "The sides are still setting up. Choose a phase under Table, or play on to the first turn."
        )
    else:
        moment = {"turn": state.turn, "side": state.active, "phase": state.phase, "due": _due(agenda, names)}
    optional = {
        "homes": state.homes if any(state.homes) else None,
        "counters": [counter.at for counter in state.counters if counter.at],
        "notes": dict(state.notes),
        "models": [_keys_of(_actor(state, state.models[id], names)) for id in names],
    }
    written: Table = plain({"sides": state.setting.warbands} | moment | _given(optional))
    return written


def _due(agenda: list[Task], names: Names) -> Due:
    return tuple(
        (job.do.value, *(names[int(id)] for id in job.args[:1]), *["mount"] * any(job.args[1:]))
        for job in agenda
        if job.do in (*SIDES_DUTIES, *MODELS_DUTIES)
    )


def _actor(state: State, model: Model, names: Names) -> Actor:
    rider = next((each for each in state.models if each.mount and each.mount.id == model.id), None)
    if rider and rider.mount:
        return replace(_identity(rider.mount, names), ridden_by=names[rider.id], marks=model.marks)
    pointers = {key: getattr(model, key) for key in POINTERS} | {"led_by": model.drover}
    carried = state.carried_by(model)
    usual_grip = grips(model.kit, model.mount is not None)[0]
    actor = replace(
        _identity(model, names),
        state="standing" if model.state in (Fate.UNHARMED, Fate.OUT) else model.state.word,
        carrying=len(carried),
        got_home=any(counter.taken_by is not None for counter in carried),
        in_hand=() if model.grip == usual_grip else in_hand(model.grip),
        dropped=_dropped(model),
        enchantments=tuple(spell.id for spell in model.enchantments),
        reloading=dict(model.reloading),
        **{key: getattr(model, key) for key in MEMORIES if getattr(model, key) != getattr(BLANK, key)},
        **{key: names[id] for key, id in pointers.items() if id is not None},
    )
    if model.base:
        return replace(actor, at=model.at, facing=model.base.facing, aloft=model.base.aloft)
    return actor if model.where is Where.OUT else replace(actor, gone=model.where.value)


def _keys_of(actor: Actor) -> Table:
    """Its sets are sorted, so that one position always gives the same file."""
    keys = plain(actor) | {"marks": sorted(actor.marks), "set-aside": sorted(actor.set_aside)}
    return {key: value for key, value in keys.items() if value not in ([], {})}


def _identity(model: Model, names: Names) -> Actor:
    wounds = None if model.wounds == model.profile.wounds else model.wounds
    return replace(whole(model), name=names[model.id], side=model.side, wounds=wounds)


def _dropped(model: Model) -> tuple[str, ...]:
    def carried(kit: Kit) -> Counter[str]:
        return Counter(item.id for item in (*kit.gear, kit.spare) if item)

    return tuple((carried(model.whole_kit or model.kit) - carried(model.kit)).elements())


def _given(table: Table) -> Table:
    return {key: value for key, value in table.items() if value}
