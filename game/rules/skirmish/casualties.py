"""The second half of an attack: a verdict is applied to the table."""

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import AtLeast
from game.engine.requests import Roll, Step
from game.rules.skirmish import bolting, leading
from game.rules.skirmish.catalogue import Spell, Working
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import opponents, surface, touching
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.standing import is_frenzied, trait
from game.rules.skirmish.state import EXPERIENCE, Award, State
from game.rules.skirmish.travel import remove
from game.rules.skirmish.wounds import Harm, Seat
from game.table.bases import Base
from game.table.contact import beside_both, nearest_place
from game.table.evidence import Manner, Trail
from game.table.geometry import offset

MOUNT_STANDS = AtLeast(4, "Stands", "Bolts")
THROWN_CLEAR = AtLeast(3, "Thrown clear", "Crushed")
MOUNT_RECOVERS = AtLeast(3, "Recovers", "Struck off")
# What an award may say of one model.
WEAPON_LOST, AWAKENING, CRUSHED, STRUCK_OFF = "weapon-lost", "awakening", "crushed", "struck-off"
PERSONAL = (EXPERIENCE, WEAPON_LOST, AWAKENING, CRUSHED, STRUCK_OFF)
SURVIVED, MAY_SURVIVE = "survived", "if he recovers"  # as reasons for experience
WORDS = {
    Fate.WOUNDED: "is wounded",
    Fate.KNOCKED_DOWN: "is knocked down",
    Fate.STUNNED: "is stunned",
    Fate.OUT: "is out of action",
}


def apply(
    state: State, victim: Model, harm: Harm, by: Model | None = None, in_melee: bool = False
) -> Step[State]:
    if laden := trait(victim, On.LADEN):
        return (yield from state.after(laden.rule, victim.id, "{who} cannot be harmed."))
    victim = replace(victim, wounds=harm.wounds_left)
    if harm.parried:
        victim = victim.marked(Mark.PARRIED)
    if by and in_melee and harm.fate >= Fate.REARED > victim.state:
        victim = replace(victim, floored_by=by.id)
    if harm.fate is Fate.REARED:
        reared = victim.in_state(Fate.REARED).unmarked(Mark.SITTING_OUT)
        return (
            yield from state.after("whoa-boy.rear", victim.id, "{who} clings on as his mount rears.", reared)
        )
    if harm.fate is Fate.OUT and by:
        victim = replace(victim, put_out_by=by.id)
    led = state.led_by(victim)
    within_grasp = by is not None and in_melee and any(other.id == by.id for other in touching(state, victim))
    state = yield from (_unhorse(state, victim, harm, by) if harm.seat else _injure(state, victim, harm.fate))
    if by and within_grasp and harm.fate is Fate.OUT:
        for animal in led:
            state = yield from leading.offer_lead(state, state.models[by.id], state.models[animal.id])
    return state


def count_the_cost(state: State) -> Step[State]:
    """After the battle, each mount that crashed may be struck from the roster."""
    for model in state.models:
        if model.whole_kit and model.where is Where.OUT:
            state = yield from state.after(
                "whip.disarm", model.id, "{who} loses the weapon that he dropped for good."
            )
            state = _noting(state, model, WEAPON_LOST, "loses the weapon that he dropped")
        if model.where is Where.OUT and model.warrior.is_hero and (spell := _awakening_over(state, model)):
            state = yield from state.after(
                spell.rule, model.id, "If {who} dies of his wounds, he will rise as a zombie."
            )
            state = _noting(state, model, AWAKENING, "rises as a zombie if he dies")
        if model.has(Mark.CRUSHED):
            state = _noting(state, model, CRUSHED, "rolls twice for serious injury")
        is_in_doubt = model.has(Mark.CRASHED) and not state.setting.has_aftermath
        if is_in_doubt and not (
            yield Roll("whoa-boy.crash", model.id, "after the crash", D6, MOUNT_RECOVERS)
        ):
            state = yield from state.after("whoa-boy.crash", model.id, "{who} is struck from the roster.")
            state = _noting(state, model, STRUCK_OFF, "is struck from the roster")
    return state


def _awakening_over(state: State, fallen: Model) -> Spell | None:
    wizards = (model for model in state.models if model.side != fallen.side and model.where is not Where.OUT)
    return next(
        (spell for wizard in wizards for spell in wizard.spells if spell.working is Working.AWAKENING), None
    )


def _noting(state: State, model: Model, what: str, reason: str) -> State:
    return replace(state, awards=(*state.awards, Award(model.side, model.name, what, 1, reason)))


def _injure(state: State, victim: Model, fate: Fate) -> Step[State]:
    if fate is Fate.OUT:
        return (yield from remove(state, victim, Where.OUT, "wound.injury", f"{{who}} {WORDS[fate]}."))
    if fate is Fate.UNHARMED:
        return (yield from state.after("wound.injury", victim.id, "{who} takes no harm.", victim))
    if fate is Fate.WOUNDED:
        text = f"{{who}} {WORDS[fate]}, with {victim.wounds} W left."
        return (yield from state.after("wound.injury", victim.id, text, victim))
    floored = _floored(victim, fate)
    state = yield from state.after("wound.injury", victim.id, f"{{who}} {WORDS[floored.state]}.", floored)
    return (yield from _after_going_down(state, victim))


def _floored(model: Model, fate: Fate) -> Model:
    model = replace(model.unled(), bolting=None, dreads=None).unmarked(Mark.FLEEING, Mark.RUNAWAY)
    return model.in_state(max(fate, model.state))


def _after_going_down(state: State, model: Model) -> Step[State]:
    if is_frenzied(model):
        sobered = state.models[model.id].marked(Mark.SOBERED)
        state = yield from state.after("nerve.frenzy", model.id, "{who} loses his frenzy.", sobered)
    return (yield from leading.let_go(state, model))


def _unhorse(state: State, rider: Model, harm: Harm, by: Model | None) -> Step[State]:
    mount = rider.mount
    assert mount is not None
    if harm.seat is Seat.CRASHED:
        if not (yield Roll("whoa-boy.crash", rider.id, "to fall clear", D6, THROWN_CLEAR)):
            rider = rider.marked(Mark.CRUSHED)
        rider = replace(rider, mount=mount.marked(Mark.CRASHED))
        text = "{who} and his mount crash, and both are out of action."
        return (yield from remove(state, rider, Where.OUT, "whoa-boy.crash", text))
    animal = mount.standing_on(rider.placed)
    afoot = replace(rider.afoot(), base=rider.base)
    if harm.seat is Seat.STRUCK_OFF:
        text = "{who} is out of action, and his mount is loose."
        return (yield from remove(state, afoot, Where.OUT, "whoa-boy.rear", text, animal))
    if harm.fate is Fate.OUT:
        text = "{who} is thrown, and the fall puts him out of action."
        state = yield from remove(state, afoot, Where.OUT, "whoa-boy.thrown", text, animal)
    else:
        state = yield from _land(state, afoot, animal, harm.fate, by)
    if still := trait(animal, On.NEVER_BOLTS):
        return (
            yield from state.after(
                still.rule, animal.id, "{who} never bolts.", replace(animal, attendant=rider.id)
            )
        )
    if not (yield Roll("whoa-boy.thrown", animal.id, "to stand", D6, MOUNT_STANDS)):
        runaway = yield from bolting.start_bolting(state, animal.marked(Mark.RUNAWAY))
        return (yield from bolting.bolt(state, runaway))
    return (
        yield from state.after(
            "whoa-boy.thrown", animal.id, "{who} stands.", replace(animal, attendant=rider.id)
        )
    )


def _land(state: State, rider: Model, animal: Model, fate: Fate, by: Model | None) -> Step[State]:
    fallen = _floored(rider, fate)
    saddle, on_the_ground = animal.placed, replace(fallen.shape, at=animal.at)
    levels = (replace(on_the_ground, level=saddle.level, aloft=saddle.aloft), on_the_ground)
    places = (_landing(state, rider, fallen.standing_on(level), by) for level in levels)
    place = next(filter(None, places), None)
    assert place is not None, "a table has room for its models"
    trail = Trail(rider.id, (saddle.at, place.at), Manner.FALL)
    text = f"{{who}} is thrown, and {WORDS[fate].removeprefix('is ')}."
    state = yield from state.after(
        "whoa-boy.thrown", rider.id, text, trail, fallen.standing_on(place), animal
    )
    return (yield from _after_going_down(state, rider))


def _landing(state: State, rider: Model, fallen: Model, by: Model | None) -> Base | None:
    """Beside the mount: at the feet of an opponent if there is room, and else behind."""
    saddle = rider.placed
    foes = sorted(opponents(state, rider), key=lambda foe: by is None or foe.id != by.id)
    ground = surface(state.put(*(led.unled() for led in state.led_by(rider))), fallen)
    side = foes[0].at if foes else offset(saddle.at, saddle.facing + 135, saddle.extent)
    place = beside_both(ground, saddle, foes[0].placed) if foes else None

    def starts_no_melee(base: Base) -> bool:
        return all(enemy in foes for enemy in opponents(state, fallen, base))

    return place or nearest_place(ground, saddle, side, starts_no_melee)
