"""What the window shows of a model: its miniature, and the facts on its card."""

from msgspec.structs import astuple, replace

from game.rules.common.profile import HEADINGS
from game.rules.common.words import counted_up
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate, Fighter
from game.rules.skirmish.kit import ANY_MOUNT, Kit
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import fighter, is_frenzied, speed
from game.rules.skirmish.state import State
from game.rules.skirmish.wounds import save_needed
from game.ui.art.miniatures import Look
from game.ui.hud import ModelFacts, ProfileRow
from game.ui.kit.text import plain, sentence

POSTURES = {Fate.REARED: "rearing", Fate.KNOCKED_DOWN: "knocked-down", Fate.STUNNED: "stunned"}
LOADS = ("laden", "laden-2", "laden-3")
NEUTRAL = -1  # the side of a laden mule that nobody leads
TOLD_MARKS = {
    Mark.FLEEING: "fleeing",
    Mark.HIDDEN: "hidden",
    Mark.STUPEFIED: "stupefied",
    Mark.SQUABBLING: "squabbling",
    Mark.GOADED: "must charge",
    Mark.TRICK_RIDING: "trick riding",
    Mark.LEAPT: "leapt from the saddle",
    Mark.AFRAID: "afraid",
    Mark.STOOD: "just stood up",
    Mark.RALLIED: "just rallied",
    Mark.CHARGED: "charged",
    Mark.FAILED_CHARGE: "failed a charge",
    Mark.RAN: "ran",
}


def look_of(model: Model) -> Look:
    """Its miniature as it is now, with what it has in hand."""
    animal = model if model.is_mount else model.mount
    tack = [item.id for item in animal.kit.gear] if animal else []
    in_hand = [item for item in model.grip.items if item.for_melee and item in model.kit.gear]
    rest = [] if model.is_mount else [item for item in model.kit.gear if item not in in_hand]
    is_laden = model.kit.has(On.LADEN)
    tack += [LOADS[model.id % len(LOADS)]] * is_laden
    return Look(
        NEUTRAL if is_laden and model.drover is None and model.led_off_by is None else model.side,
        model.warrior.people,
        "wizard" if model.kit.has(On.WIZARD) else model.warrior.role.value,
        animal.kit.species if animal else "",
        (*(item.id for item in (*in_hand, *rest)), *tack),
        POSTURES.get(model.state, "standing"),
        large=not animal and model.kit.has(On.LARGE),
        cloth=model.warrior.colour,
    )


def facts_of(state: State, model: Model) -> ModelFacts:
    lines = {
        "In hand": "" if model.is_mount else str(model.grip),
        "Gear": counted_up(item.name.lower() for item in model.kit.gear),
        "Traits" if model.is_mount else "Skills": counted_up(_skills(model.kit)),
        "Spell": counted_up(f"{spell.name} ({spell.difficulty}+)" for spell in model.spells),
        "Mount": _about_mount(model, model.mount) if model.mount else "",
        "State": counted_up(_conditions(state, model)),
    }
    hints = (objective.hint(state, model) for objective in state.setting.objectives)
    return ModelFacts(
        model.name,
        model.warrior.title,
        look_of(model),
        save_of(fighter(state, model)),
        _profiles(state, model),
        tuple((label, sentence(words)) for label, words in lines.items() if words),
        HEADINGS,
        " ".join(filter(None, hints)),
    )


def save_of(victim: Fighter) -> str:
    """Against missiles, and in melee too where that differs, as it does with a shield slung."""
    shot, struck = (
        f"{needed}+" if (needed := save_needed(victim, melee)) else "none" for melee in (False, True)
    )
    if shot != struck:
        return f"Save {shot}, melee {struck}"
    return "No save" if shot == "none" else f"Save {shot}"


def _profiles(state: State, model: Model) -> tuple[ProfileRow, ...]:
    def row(name: str, one: Model) -> ProfileRow:
        movement = one.profile.movement if one.mount else speed(state, model)
        now = replace(one.profile, movement=movement, wounds=one.wounds)
        return ProfileRow(name, astuple(one.profile), astuple(now))

    if model.mount:
        return row("Rider", model), row(model.mount.warrior.title, model.mount)
    return (row("Unridden" if model.is_mount else "On foot", model),)


def _skills(kit: Kit) -> list[str]:
    rides = [f"Ride ({plain(species).lower()})" for species in kit.rides]
    handles = [f"Animal Handling ({plain(species).lower()})" for species in kit.handles]
    return rides + handles + [trait.name for trait in kit.traits if trait.id != ANY_MOUNT]


def _about_mount(rider: Model, mount: Model) -> str:
    traits = counted_up([*(item.name for item in mount.kit.gear), *_skills(mount.kit)]).lower()
    about = f"{mount.name} ({traits})" if traits else mount.name
    return about if mount.kit.species in rider.kit.rides else f"{about}; he has no Ride skill"


def _conditions(state: State, model: Model) -> list[str]:
    found = [plain(model.state.word).lower()] if model.state >= Fate.REARED else []
    found += [words for mark, words in TOLD_MARKS.items() if model.has(mark)]
    found += ["bolting"] * (model.bolting is not None) + ["frenzied"] * is_frenzied(model)
    found += ["held back by his animal"] * model.has(Mark.HELD_BACK) + ["disarmed"] * bool(model.whole_kit)
    if led := state.led_by(model):
        found.append(f"leading {counted_up(animal.name for animal in led)}")
    if model.drover is not None:
        found.append(f"led by {state.models[model.drover].name}")
    return found + [spell.name for spell in model.enchantments]
