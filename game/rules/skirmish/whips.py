"""What a whip can do that other weapons cannot: strike from afar, and disarm."""

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import AtLeast
from game.engine.requests import Choose, Modifier, Option, Roll, Step
from game.rules.common.purposes import TO_PARRY
from game.rules.skirmish.blows import Swing, roll_swings
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate, Fighter
from game.rules.skirmish.ground import is_engaged, nearest_first, sight, those_within
from game.rules.skirmish.kit import Kit, grips
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import fighter, is_fit_to_fight
from game.rules.skirmish.state import State

NOBODY, WOUND, DISARM = "nobody", "wound", "disarm"


def within_reach(state: State, model: Model) -> list[Model]:
    """The enemies whom an unengaged wielder could lash, nearest first."""
    reach = max((e.value for item in model.grip.items for e in item.effects if e.on is On.REACH), default=0)
    if not reach or not is_fit_to_fight(model) or is_engaged(state, model):
        return []
    near = nearest_first(model, those_within(model, reach, state.enemies(model)))
    return [enemy for enemy in near if not enemy.has(Mark.HIDDEN) and sight(state, model, enemy).seen]


def choose_victim(state: State, model: Model) -> Step[Model | None]:
    if not (near := within_reach(state, model)):
        return None
    options = (*(Option(str(enemy.id), enemy.name, enemy.id) for enemy in near), Option(NOBODY, "Nobody"))
    key = yield Choose(
        "whip.reach", model.side, "Whom does {who} lash?", options[0].key, options, who=model.id
    )
    return None if key == NOBODY else state.models[int(key)]


def try_to_disarm(
    state: State, striker: Fighter, attacks: list[Swing], victim: Model
) -> Step[tuple[State, list[Swing]]]:
    """He may spend his whip's attacks on the victim's weapon. Returns the attacks that he has left."""
    lashes = [swing for swing in attacks if striker.first(On.DISARM, swing.weapon)]
    weapon = victim.grip.main
    if not lashes or victim.state >= Fate.REARED or weapon not in (*victim.kit.gear, victim.kit.spare):
        return state, attacks
    options = (Option(WOUND, "To wound"), Option(DISARM, f"At his {weapon.name.lower()}"))
    prompt = "How does {who} strike at {whom}?"
    if (
        yield Choose("whip.disarm", striker.side, prompt, WOUND, options, who=striker.id, whom=victim.id)
    ) == WOUND:
        return state, attacks
    others = [swing for swing in attacks if swing not in lashes]
    hits = yield from roll_swings(striker, lashes[0], len(lashes), fighter(state, victim), parryable=True)
    if not hits.landed or (hits.highest and (yield _one_parry(victim, hits.highest))):
        return (
            yield from state.after("whip.disarm", victim.id, f"{{who}} keeps his {weapon.name.lower()}.")
        ), others
    disarmed = _rearmed(
        replace(victim, whole_kit=victim.whole_kit or victim.kit), _without(victim.kit, victim)
    )
    text = f"{{who}} drops his {weapon.name.lower()}, and fights on with {disarmed.grip}."
    return (yield from state.after("whip.disarm", victim.id, text, disarmed)), others


def pick_up_weapons(state: State) -> Step[State]:
    """At the end of the turn in which his melee ends, or else of a turn of his own."""
    for model in state.on_table():
        has_time = model.side == state.active or model.has(Mark.FOUGHT)
        if model.whole_kit and has_time and model.is_steady and not is_engaged(state, model):
            armed = replace(_rearmed(model, model.whole_kit), whole_kit=None)
            state = yield from state.after("whip.disarm", model.id, "{who} picks up his weapon.", armed)
    return state


def _one_parry(victim: Model, highest: int) -> Roll:
    remark = Modifier("whip.disarm", 0, f"One attempt, whatever he carries: must beat a {highest}")
    return Roll(
        "whip.disarm", victim.id, TO_PARRY, D6, AtLeast(highest + 1, "Parried", "Not parried"), (remark,)
    )


def _without(kit: Kit, holder: Model) -> Kit:
    if (weapon := holder.grip.main) not in kit.gear:
        return replace(kit, spare=None)
    index = kit.gear.index(weapon)
    return replace(kit, gear=kit.gear[:index] + kit.gear[index + 1 :])


def _rearmed(model: Model, kit: Kit) -> Model:
    return replace(
        model, warrior=replace(model.warrior, kit=kit), grip=grips(kit, model.mount is not None)[0]
    )
